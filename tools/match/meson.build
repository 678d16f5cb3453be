match_json_dep = dependency('jansson', version: '>=2.8', required: get_option('match'))
has_match = match_json_dep.found()
if not has_match
  subdir_done()
endif

match_lib = static_library('match',
  'support/allocate.c', 'support/arguments.c', 'support/files.c', 'support/games.c',
  'support/index.c', 'support/keys.c', 'support/output.c', 'support/stop.c', 'support/tags.c',
  'game/adjudication.c', 'game/clock.c', 'game/entrant.c', 'game/fingerprint.c', 'game/ponder.c',
  'game/referee.c', 'game/turn.c',
  'stats/dynamics.c', 'stats/estimate.c', 'stats/rating.c', 'stats/results.c', 'stats/sample.c',
  'stats/sprt.c', 'stats/standings.c', 'stats/table.c', 'stats/units.c',
  'tournament/forced.c', 'tournament/notation.c', 'tournament/openings.c', 'tournament/plan.c',
  'tournament/pool.c', 'tournament/progress.c', 'tournament/random_opening.c',
  'tournament/schedule.c', 'tournament/store.c', 'tournament/tournament.c',
  'tournament/workers.c',
  'cluster/cluster.c', 'cluster/shards.c',
  'check/conformance.c', 'check/probe.c',
  'cli/command_line.c', 'cli/config_file.c', 'cli/entrant_flags.c', 'cli/flags.c', 'cli/json.c',
  'cli/output_flags.c', 'cli/play.c', 'cli/report.c', 'cli/request.c', 'cli/run.c',
  'cli/sprt_flag.c', 'cli/standings_json.c', 'cli/stored_settings.c', 'cli/survey.c',
  implicit_include_directories: false,
  include_directories: engine_include,
  dependencies: [tertius_dep, tools_common_dep, match_json_dep, math_dep])

match_dep = declare_dependency(link_with: match_lib,
  dependencies: [tertius_dep, tools_common_dep, match_json_dep, math_dep])

match_exe = executable('tertius-match', 'cli/main.c',
  implicit_include_directories: false,
  dependencies: match_dep,
  install: true)

# Built so that the example in the docs stays true.
random_engine_exe = executable('random-engine', '../../docs/random-engine.c',
  dependencies: tertius_dep)
