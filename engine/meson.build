engine_include = include_directories('.')
library_includes = [public_include, engine_include]

library_sources = files(
  'support/error.c',
  'platform/platform.c',
  'board/attacks.c', 'board/cells.c', 'board/geometry.c', 'board/walk.c',
  'rules/fen_read.c', 'rules/fen_write.c', 'rules/keys.c', 'rules/notation_read.c',
  'rules/notation_write.c', 'rules/ending.c', 'rules/rule_set.c', 'rules/setup.c',
  'network/file.c', 'network/points.c',
  'search/clock.c', 'search/hash.c', 'search/past.c', 'search/persona.c', 'search/poll.c',
  'search/pool.c', 'search/report.c', 'search/salt.c',
  'search/alphabeta/deepening.c', 'search/alphabeta/hints.c', 'search/alphabeta/lines.c',
  'search/alphabeta/perft.c', 'search/alphabeta/table.c',
  'search/mcts/lines.c', 'search/mcts/mcts.c', 'search/mcts/root.c',
  'kernel/dispatch.c',
  'api/engine.c', 'api/options.c', 'api/search.c', 'api/training.c',
  'api/board.c', 'api/game.c', 'api/move.c', 'api/position.c',
)

subdir('kernel')
subdir('record')
subdir('library')
