test('install helper', find_program('test_install.sh'), suite: 'unsanitized', timeout: 300)
