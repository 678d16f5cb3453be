# With -Dfuzz=true these are libFuzzer programs, for scripts/fuzz. Otherwise each is a test that
# replays its folder of inputs/: the seeds, and every input that once found a fault.
if not (has_match and has_gui and has_gnu_tools)
  subdir_done()
endif

fuzz_support = static_library('fuzz_support', 'fuzz.c', 'exercise.c', dependencies: tertius_dep)
fuzz_targets = {
  'fen': {},
  'moves': {},
  'records': {'dependencies': match_dep},
  'protocol': {'dependencies': session_dep, 'link_args': ['-Wl,--wrap=mmap64']},
  'replies': {'dependencies': [match_dep, gui_app_dep], 'sources': 'scripted_process.c'},
  'requests': {'dependencies': gui_app_dep, 'sources': 'scripted_process.c'},
}
foreach name, needs : fuzz_targets
  program = executable('fuzz_' + name, 'fuzz_' + name + '.c', needs.get('sources', []),
    get_option('fuzz') ? [] : 'replay.c',
    c_args: '-fno-lto',
    link_with: fuzz_support,
    link_args: needs.get('link_args', []) + (get_option('fuzz') ? ['-fsanitize=fuzzer'] : []),
    dependencies: [needs.get('dependencies', []), tertius_dep])
  if not get_option('fuzz')
    test('fuzz inputs ' + name, program, args: meson.current_source_dir() / 'inputs' / name,
      timeout: 300)
  endif
endforeach
