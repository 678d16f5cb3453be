test('record', executable('record_test', 'record_test.c', 'file_tests.c', 'texts.c', 'tree_tests.c',
  c_args: '-DCASES_DIR="@0@"'.format(meson.current_source_dir() / 'cases'),
  dependencies: [test_support_dep, tertius_dep]), timeout: 300)
