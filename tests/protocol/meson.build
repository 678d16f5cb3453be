program_driver = static_library('program_driver', 'analysis.c', 'program.c',
  dependencies: test_support_dep)

foreach name, suites : {'commands': [], 'go': [], 'control': ['threads'], 'self_play': ['threads']}
  test('protocol ' + name,
    executable('test_' + name, 'test_' + name + '.c',
      link_with: program_driver, dependencies: [test_support_dep, tertius_dep]),
    env: {'TERTIUS': tertius_exe.full_path()}, depends: tertius_exe, suite: suites, timeout: 600)
endforeach

test('protocol session',
  executable('test_session', 'test_session.c', dependencies: [test_support_dep, session_dep]),
  timeout: 300)
