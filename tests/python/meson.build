if not has_python
  subdir_done()
endif

foreach name : ['board', 'engine', 'env', 'examples', 'misuse', 'network', 'pgn']
  test('python ' + name, package_python, args: ['-B', '-m', 'unittest', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: {'PYTHONPATH': meson.project_build_root() / 'python',
      'TERTIUS_BUILD': meson.project_build_root(), 'OPENBLAS_NUM_THREADS': '1'},
    depends: [python_extension, tertius_exe, train_exe], suite: 'python', timeout: 600)
endforeach
