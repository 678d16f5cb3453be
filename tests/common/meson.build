foreach name : ['process', 'text']
  test('tools-' + name, executable(name + '_test', name + '_test.c',
    dependencies: [test_support_dep, tools_common_dep, tertius_dep]), timeout: 300)
endforeach
