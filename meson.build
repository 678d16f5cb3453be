project('tertius', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=2'])

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', '-DTERTIUS_VERSION="@0@"'.format(meson.project_version()),
  language: 'c')

threads_dep = dependency('threads')
math_dep = cc.find_library('m', required: false)
public_include = include_directories('include')

subdir('engine')
subdir('tools')

check_dep = dependency('check', required: get_option('tests'))
if check_dep.found()
  subdir('tests')
endif
