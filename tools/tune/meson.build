tune_lib = static_library('tune', 'fit.c', 'greedy.c', 'kinship.c', 'model.c', 'output.c',
  'report.c', 'samples.c', 'selfplay.c', 'training.c',
  # These let the loops over neurons be vectorised.
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
  dependencies: [tertius_internal_dep, math_dep])
tune_dep = declare_dependency(link_with: tune_lib, include_directories: '.',
  dependencies: [tertius_internal_dep, math_dep])
fit_exe = executable('tertius-fit', 'main.c', dependencies: tune_dep)
