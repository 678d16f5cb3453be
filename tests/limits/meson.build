# A sanitizer cannot start under a cap on its address space.
limited_programs = {'engine': tertius_exe}
if has_match
  limited_programs += {'match': match_exe}
endif
if has_gui
  limited_programs += {'gui': gui_exe}
endif
foreach name, program : limited_programs
  test('limits of ' + name, find_program('python3'),
    args: ['-B', '-m', 'unittest', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: {'PROGRAM': program.full_path(), 'TERTIUS': tertius_exe.full_path()},
    depends: [program, tertius_exe], suite: 'unsanitized', timeout: 600)
endforeach
