if not has_match
  subdir_done()
endif

foreach name : ['clock', 'statistics']
  test('match-' + name, executable(name + '_test', name + '_test.c',
    dependencies: [test_support_dep, match_dep]), timeout: 300)
endforeach

mock_engine_exe = executable('mock-engine', 'mock_engine.c', dependencies: tertius_dep)

# These run the program as a user does.
foreach name, suites : {'faults': [], 'flags': [], 'report': [], 'resume': [],
    'tournament': ['threads']}
  test('match-' + name, find_program('python3'),
    args: ['-B', '-m', 'unittest', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: {'TERTIUS_BUILD': meson.project_build_root()},
    depends: [match_exe, mock_engine_exe, random_engine_exe, tertius_exe],
    suite: suites + ['runner'],
    timeout: 600)
endforeach
