# All but main.c, for hosts that have no standard input: a fuzzer, a Web Worker.
session_sources = files('bench.c', 'commands.c', 'context.c', 'game.c', 'go.c', 'go_order.c',
  'inbox.c', 'line_reader.c', 'moves.c', 'options.c', 'output.c', 'perft.c', 'picture.c',
  'session.c', 'words.c')

session_dep = declare_dependency(
  link_with: static_library('session', session_sources, dependencies: tertius_internal_dep),
  dependencies: tertius_internal_dep)

if host_machine.system() != 'emscripten'
  tertius_exe = executable('tertius', 'main.c', dependencies: session_dep, install: true)
endif
