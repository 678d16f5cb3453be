test('board', executable('test_board', 'test_board.c', dependencies: [test_support_dep, tertius_dep]),
  timeout: 300)

foreach path, flags : cpu_paths
  twins = static_library('twins_' + path, 'twins.c', c_args: flags + ['-fno-lto'],
    dependencies: tertius_internal_dep)
  test('twins ' + path,
    executable('test_twins_' + path, 'test_twins.c',
      link_with: twins, dependencies: [test_support_dep, tertius_dep]),
    env: {'TERTIUS_CPU': path}, timeout: 300)
endforeach
