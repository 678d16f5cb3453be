# libtertius in each of its forms. Every one is made of `core`, or of its link-time optimised twin.
networks = static_library('networks', built_in_networks, c_args: '-fno-lto',
  include_directories: library_includes, gnu_symbol_visibility: 'hidden', pic: true)
core_settings = {
  'sources': library_sources,
  'c_args': cpu_path_defines,
  'include_directories': library_includes,
  'link_whole': kernels + networks,
  'gnu_symbol_visibility': 'hidden',
  'pic': true,
  'dependencies': threads_dep,
}
core = static_library('core', kwargs: core_settings + {'c_args': cpu_path_defines + '-fno-lto'})
if get_option('wheel')
  subdir_done()
endif
optimised_core = uses_lto ? static_library('core-lto', kwargs: core_settings) : core

# Our programs hold their own copy, so they run from any prefix and pay for no indirect calls.
tertius_dep = declare_dependency(link_with: optimised_core, include_directories: public_include,
  dependencies: threads_dep)
tertius_internal_dep = declare_dependency(include_directories: engine_include,
  dependencies: tertius_dep)

if host_machine.system() == 'emscripten'
  # Emscripten has no shared libraries, and cannot make a symbol local.
  static_objects = {'link_whole': core}
  forms = 'static'
else
  # Visibility means nothing inside an archive, where a user's `fail` would clash with ours. So the
  # static library is one object whose other names are local. Apple's linker does that unasked.
  machine_flags = []
  foreach flag : get_option('c_args')
    machine_flags += flag.startswith('-m') or flag.startswith('--target=') ? flag : []
  endforeach
  sealed = custom_target('joined', input: core.extract_all_objects(recursive: true),
    output: 'joined.o',
    command: [cc.cmd_array(), machine_flags, '-r', '-nostdlib', '-o', '@OUTPUT@', '@INPUT@'])
  if host_machine.system() != 'darwin'
    sealed = custom_target('sealed', input: sealed, output: 'tertius.o',
      command: [find_program('objcopy', 'llvm-objcopy'), '--wildcard',
        '--keep-global-symbol=tertius_*', '--keep-global-symbol=__x86.get_pc_thunk.*',
        '@INPUT@', '@OUTPUT@'])
  endif
  static_objects = {'sources': sealed}
  forms = meson.is_subproject() ? 'static' : get_option('default_library')
endif

installs_library = not meson.is_subproject()
libraries = {}
if forms != 'static'
  exports = meson.current_source_dir() / 'exports.map'
  libraries += {'shared': shared_library('tertius',
    # MinGW's linker exports link-time optimised functions as data, at the wrong address.
    link_whole: host_machine.system() == 'windows' ? core : optimised_core,
    link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + exports),
    link_depends: exports,
    dependencies: threads_dep,
    version: meson.project_version(),
    install: installs_library)}
endif
if forms != 'shared'
  libraries += {'static': static_library('tertius', kwargs: static_objects, pic: true,
    dependencies: threads_dep, install: installs_library)}
endif

# What users get, as a subproject or through pkg-config.
libtertius = libraries[forms == 'static' ? 'static' : 'shared']
libtertius_dep = declare_dependency(link_with: libtertius, include_directories: public_include,
  dependencies: threads_dep)
meson.override_dependency('tertius', libtertius_dep)

if installs_library
  install_subdir(meson.project_source_root() / 'include' / 'tertius',
    install_dir: get_option('includedir'))
  import('pkgconfig').generate(libtertius, name: 'tertius',
    description: 'Three-player chess: rules, game records and an engine')
endif
