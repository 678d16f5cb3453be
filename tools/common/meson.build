tools_include = include_directories('..')
tools_common_dep = declare_dependency(
  link_with: static_library('tools-common',
    'answer.c', 'child.c', 'client.c', 'deadline.c', 'failure.c', 'process.c', 'reaper.c',
    'slurm.c', 'uci.c', 'words.c',
    include_directories: [tools_include, library_includes]),
  include_directories: [tools_include, public_include],
  dependencies: threads_dep)
