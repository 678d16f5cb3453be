# These link with the library as users do.
foreach name, suites : {'two_engines': ['threads'], 'bad_arguments': [], 'examples': []}
  test('library ' + name,
    executable('test_' + name, 'test_' + name + '.c',
      dependencies: [test_support_dep, libtertius_dep]),
    env: {'DUEL': examples['duel'].full_path(), 'QUEENS': examples['queens'].full_path()},
    depends: name == 'examples' ? [examples['duel'], examples['queens']] : [],
    suite: suites, timeout: 600)
endforeach

public_headers = meson.project_source_root() / 'include' / 'tertius'
compilers = {'C': [cc, '-xc', '-std=c99']}
if add_languages('cpp', required: false, native: false)
  compilers += {'C++': [meson.get_compiler('cpp'), '-xc++', '-std=c++11']}
endif
foreach language, command : compilers
  test('library headers as ' + language, find_program('headers.sh'),
    args: [public_headers, command[0].cmd_array(), command[1], command[2]],
    suite: 'unsanitized', timeout: 300)
endforeach

if not has_gnu_tools
  subdir_done()
endif

foreach form, library : libraries
  test('library symbols ' + form, find_program('symbols.sh'), args: [public_headers, library],
    suite: 'unsanitized')
endforeach

wrapped = []
foreach name : ['malloc', 'calloc', 'realloc', 'strdup', 'free', 'mmap64', 'munmap',
                'pthread_create', 'pthread_join']
  wrapped += '-Wl,--wrap=' + name
endforeach
test('library allocation',
  executable('test_allocation', 'test_allocation.c', 'scarcity.c', c_args: '-fno-lto',
    link_args: wrapped, dependencies: [test_support_dep, tertius_dep]),
  timeout: 600)
