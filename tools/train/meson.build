train_dep = declare_dependency(
  link_with: static_library('train', 'adam.c', 'cluster.c', 'factors.c', 'files.c', 'fit.c',
    'folder.c', 'games.c', 'label.c', 'loop.c', 'loss.c', 'materialist.c', 'model.c', 'npy.c',
    'opening.c', 'partner.c', 'plan.c', 'progress.c', 'rival.c', 'sample.c', 'selfplay.c',
    'sidelines.c', 'stop.c', 'targets.c',
    # These let the loops over neurons be vectorised.
    c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
    dependencies: [tertius_internal_dep, tools_common_dep, math_dep]),
  include_directories: '.',
  dependencies: [tertius_internal_dep, tools_common_dep, math_dep])
train_exe = executable('tertius-train', 'main.c', dependencies: train_dep, install: true)
