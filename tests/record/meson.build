test('record', executable('record_test', 'record_test.c',
  dependencies: [test_support_dep, tertius_dep]), timeout: 300)
