# It holds its own copy of the library, and exports none of it.
python_extension = package_python.extension_module('_core', native_sources,
  c_args: '-fno-lto',
  include_directories: native_includes,
  link_with: core,
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  dependencies: [python_headers, threads_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
  subdir: 'tertius',
  install: get_option('wheel'))

modules = ['__init__.py', '_actions.py', '_aec.py', '_batch.py', '_board.py', '_child.py',
  '_core.pyi', '_game.py', '_in_process.py', '_search.py', '_squares.py', '_svg_pieces.py',
  '_uci.py', 'engine.py', 'env.py', 'errors.py', 'network.py', 'pgn.py', 'py.typed', 'samples.py',
  'svg.py']
if get_option('wheel')
  package_python.install_sources(modules, subdir: 'tertius', pure: false)
else
  foreach module : modules
    configure_file(input: module, output: module, copy: true)
  endforeach
endif
