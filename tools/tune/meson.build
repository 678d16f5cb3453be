tune_lib = static_library('tune', 'fit.c', 'forecast.c', 'output.c', 'samples.c', 'trace.c',
  dependencies: [tertius_internal_dep, math_dep])
tune_dep = declare_dependency(link_with: tune_lib, include_directories: '.',
  dependencies: [tertius_internal_dep, math_dep])
fit_exe = executable('tertius-fit', 'main.c', dependencies: tune_dep)
