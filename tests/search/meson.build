search_harness_dep = declare_dependency(
  link_with: static_library('search_harness', 'harness.c', 'minimax.c',
    dependencies: [test_support_dep, tertius_dep]),
  include_directories: '.',
  dependencies: [test_support_dep, tertius_internal_dep])

foreach name, suites : {'exact': ['threads'], 'parts': ['threads'],
    'truth': [], 'play': [], 'moves': [],
    'attack_map': []}
  test('search ' + name,
    executable(name + '_test', name + '_test.c', dependencies: search_harness_dep),
    suite: suites, timeout: 600)
endforeach

# The thread sanitizer is slow, so it gets only the case that has threads.
mcts_test = executable('mcts_test', 'mcts_test.c', dependencies: search_harness_dep)
test('search mcts', mcts_test, env: {'CK_RUN_CASE': 'tree'}, timeout: 600)
test('search mcts threads', mcts_test, env: {'CK_RUN_CASE': 'threads'}, suite: 'threads',
  timeout: 600)
