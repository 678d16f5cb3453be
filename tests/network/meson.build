value_test = executable('value_test', 'value_test.c', dependencies: [search_harness_dep, math_dep])
foreach path : cpu_paths.keys()
  test('value ' + path, value_test, env: {'TERTIUS_CPU': path}, timeout: 300)
endforeach
test('network files', executable('file_test', 'file_test.c', dependencies: search_harness_dep))
