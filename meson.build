project('tertius', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'b_ndebug=if-release', 'b_lto=true',
    'default_library=both', 'warning_level=2'])

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', '-DTERTIUS_VERSION="@0@"'.format(meson.project_version()),
  language: 'c')

# Some systems have clang without the linker plugin that it needs for link-time optimisation.
uses_lto = get_option('b_lto') and cc.links('int main(void) { return 0; }', args: '-flto',
  name: 'link-time optimisation')
if get_option('b_lto') and not uses_lto
  add_project_arguments('-fno-lto', language: 'c')
  add_project_link_arguments('-fno-lto', language: 'c')
endif

# Code that scripts/pgo cannot run, such as the path for a newer CPU, is still built for speed.
if get_option('b_pgo') == 'use' and cc.get_id() == 'gcc'
  add_project_arguments(cc.get_supported_arguments('-fprofile-partial-training'),
    '-Wno-missing-profile', language: 'c')
endif

threads_dep = dependency('threads')
math_dep = cc.find_library('m', required: false)
public_include = include_directories('include')

if host_machine.system() == 'windows'
  # One file that needs no other. GCC cannot align a Windows stack for AVX, and assumes that it has.
  add_project_link_arguments('-static', language: 'c')
  if cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64'
    add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
  endif
elif host_machine.system() == 'emscripten'
  # Threads would need special headers from every site that serves the worker.
  threads_dep = declare_dependency()
endif

subdir('nets')
subdir('engine')
if meson.is_subproject()
  tertius_dep = libtertius_dep
  subdir_done()
endif
if get_option('wheel')
  subdir('python')
  subdir_done()
endif
subdir('engine/protocol')
if host_machine.system() == 'emscripten'
  subdir('engine/platform/web')
  subdir_done()
endif
subdir('examples')
if host_machine.system() == 'windows'
  subdir_done()
endif
subdir('tools')
subdir('docs')

check_dep = dependency('check', required: get_option('tests'))
if check_dep.found()
  # Optimising the whole library again for each test program would double the time of a build.
  tertius_dep = declare_dependency(link_with: core, include_directories: public_include,
    dependencies: threads_dep)
  tertius_internal_dep = declare_dependency(include_directories: engine_include,
    dependencies: tertius_dep)
  # Some tests use the linker's --wrap, and know the names of the C library's functions.
  has_gnu_tools = cc.get_define('__GLIBC__', prefix: '#include <stdio.h>') != ''
  subdir('tests')
  subdir('python')
  subdir('tests/python')
endif
