value_test = executable('value_test', 'value_test.c', dependencies: [search_harness_dep, tune_dep])
foreach path : cpu_paths.keys()
  test('eval ' + path, value_test, env: {'TERTIUS_CPU': path}, timeout: 300)
endforeach
