test('tuner', executable('fit_test', 'fit_test.c', dependencies: [search_harness_dep, tune_dep]),
  timeout: 300)
