# The tests in a browser need Node.js and Chromium, and are run by .ci/steps/gui.sh.
if not has_gui
  subdir_done()
endif

test('gui-app',
  executable('test_gui_app', 'test_app.c',
    c_args: ['-DENGINE="@0@"'.format(tertius_exe.full_path()),
             '-DMOCK="@0@"'.format(meson.current_source_dir() / 'mock-engine.sh')],
    dependencies: [test_support_dep, gui_app_dep]),
  depends: tertius_exe, suite: 'threads', timeout: 300)

# An engine that is not Tertius, for the tests in a browser.
executable('random-engine', meson.project_source_root() / 'docs' / 'random-engine.c',
  dependencies: tertius_dep)
