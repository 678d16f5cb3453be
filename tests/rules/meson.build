reference = static_library('reference',
  'reference_moves.c', 'reference_play.c', 'reference_status.c', 'reference_text.c',
  dependencies: test_support_dep)

test('reference',
  executable('test_reference', 'test_reference.c',
    link_with: reference, dependencies: [test_support_dep, tertius_dep]),
  suite: 'unsanitized', timeout: 300)

test_rules = executable('test_rules', 'test_rules.c', 'chess960_tests.c', 'duel.c',
  'notation_tests.c', 'random_tests.c', 'reading_tests.c', 'refusal_tests.c', 'vector_tests.c',
  link_with: reference, dependencies: [test_support_dep, tertius_internal_dep])
foreach path : cpu_paths.keys()
  test('rules ' + path, test_rules, env: {'TERTIUS_CPU': path}, timeout: 600)
endforeach
