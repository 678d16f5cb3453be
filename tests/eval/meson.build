eval_test = executable('eval_test', 'eval_test.c', dependencies: [search_harness_dep, tune_dep])
foreach path : cpu_paths.keys()
  test('eval ' + path, eval_test, env: {'TERTIUS_CPU': path}, timeout: 300)
endforeach
