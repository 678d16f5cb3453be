# A test program is executable(..., dependencies: [test_support_dep, tertius_dep]), and includes
# "support/suite.h".
test_support = static_library('test_support', 'geometry.c', 'main.c', 'positions.c', 'vectors.c',
  c_args: '-DVECTORS_DIR="@0@"'.format(meson.project_source_root() / 'tests' / 'vectors'),
  include_directories: public_include,
  dependencies: check_dep)

test_support_dep = declare_dependency(link_with: test_support,
  include_directories: [include_directories('..'), public_include],
  dependencies: check_dep)
