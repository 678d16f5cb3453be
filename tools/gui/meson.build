microhttpd_dep = dependency('libmicrohttpd', version: '>=0.9.71', required: get_option('gui'))
jansson_dep = dependency('jansson', version: '>=2.11', required: get_option('gui'))
has_gui = microhttpd_dep.found() and jansson_dep.found()
if not has_gui
  subdir_done()
endif

page_files = files(
  'page/backend.js',
  'page/board/board.js',
  'page/board/geometry.js',
  'page/board/marks.js',
  'page/board/mover.js',
  'page/board/pieces.js',
  'page/dialogs/ask.js',
  'page/dialogs/help.js',
  'page/dialogs/new-game.js',
  'page/dialogs/open.js',
  'page/dialogs/save.js',
  'page/dialogs/seat-row.js',
  'page/dom.js',
  'page/game/advice.js',
  'page/game/analyst.js',
  'page/game/clock.js',
  'page/game/endings.js',
  'page/game/game.js',
  'page/game/memory.js',
  'page/game/record.js',
  'page/game/referee.js',
  'page/game/reviewer.js',
  'page/game/table.js',
  'page/icon.svg',
  'page/index.html',
  'page/main.js',
  'page/panel/analysis.js',
  'page/panel/controls.js',
  'page/panel/graph.js',
  'page/panel/keyboard.js',
  'page/panel/move-list.js',
  'page/panel/notice.js',
  'page/panel/plates.js',
  'page/panel/status.js',
  'page/style/base.css',
  'page/style/board.css',
  'page/style/dialogs.css',
  'page/style/panel.css',
  'page/style/stage.css',
  'page/words.js',
)
page_source = custom_target('page', input: page_files, output: 'page.c', capture: true,
  command: [find_program('embed.sh'), '@INPUT@'])

# All of the server but its socket and command line: see server/app.h.
gui_app_deps = [tertius_dep, tools_common_dep, jansson_dep]
gui_app = static_library('gui-app', page_source,
  'server/app.c', 'server/fields.c', 'server/job.c', 'server/records.c', 'server/report.c',
  'server/roster.c', 'server/routes.c', 'server/shelf.c', 'server/slot.c', 'server/store.c',
  'server/tree.c', 'server/view.c',
  include_directories: engine_include,
  dependencies: gui_app_deps)
gui_app_dep = declare_dependency(link_with: gui_app, dependencies: gui_app_deps)

gui_exe = executable('tertius-gui',
  'server/desktop.c', 'server/http.c', 'server/main.c', 'server/options.c',
  include_directories: engine_include,
  dependencies: [gui_app_dep, microhttpd_dep],
  install: true)
