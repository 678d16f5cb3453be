model_test = executable('model_test', 'model_test.c', dependencies: [search_harness_dep, train_dep])
test('train model', model_test, env: {'CK_RUN_CASE': 'fitting'}, timeout: 300)
test('train threads', model_test, env: {'CK_RUN_CASE': 'threads'}, suite: 'threads', timeout: 300)

# A package manager's NumPy belongs to the system's Python, which need not come first in PATH.
python = find_program('python3')
foreach name : ['python3', '/usr/bin/python3']
  other = find_program(name, required: false)
  if other.found() and run_command(other, '-c', 'import numpy', check: false).returncode() == 0
    python = other
    break
  endif
endforeach
test('train program', python, args: ['-B', '-m', 'unittest', 'test_program'],
  workdir: meson.current_source_dir(), env: {'TERTIUS_BUILD': meson.project_build_root()},
  depends: [train_exe, tertius_exe], suite: 'unsanitized', timeout: 600)
