match_json_dep = dependency('jansson', version: '>=2.8', required: get_option('match'))
has_match = match_json_dep.found()
if not has_match
  subdir_done()
endif

match_lib = static_library('match',
  'allocate.c', 'arguments.c', 'clock.c', 'cluster.c', 'config.c', 'conformance.c', 'dynamics.c',
  'entrant.c', 'estimate.c', 'games.c', 'index.c', 'json.c', 'openings.c', 'output.c', 'play.c',
  'pool.c', 'probe.c', 'progress.c', 'rating.c', 'referee.c', 'report.c', 'request.c', 'results.c',
  'schedule.c', 'shards.c', 'sprt.c', 'standings.c', 'stop.c', 'store.c', 'survey.c',
  'table.c', 'tags.c', 'tournament.c', 'turn.c', 'workers.c',
  implicit_include_directories: false,
  dependencies: [tertius_dep, tools_common_dep, match_json_dep, math_dep])

match_dep = declare_dependency(link_with: match_lib,
  dependencies: [tertius_dep, tools_common_dep, match_json_dep, math_dep])

match_exe = executable('tertius-match', 'main.c',
  implicit_include_directories: false,
  dependencies: match_dep,
  install: true)

# Built so that the example in the docs stays true.
random_engine_exe = executable('random-engine', '../../docs/random-engine.c',
  dependencies: tertius_dep)
