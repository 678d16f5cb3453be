# tertius.js and tertius.wasm. Asyncify lets a search pause for messages without a second thread.
host_script = meson.current_source_dir() / 'host.js'
worker_args = ['-O2', '--js-library', host_script, '-sENVIRONMENT=worker',
  '-sALLOW_MEMORY_GROWTH=1', '-sTOTAL_STACK=2097152', '-sASYNCIFY=1',
  '-sASYNCIFY_IMPORTS=host_wait', '-sASYNCIFY_STACK_SIZE=2097152']
executable('tertius', 'worker.c',
  dependencies: session_dep,
  link_depends: host_script,
  link_args: worker_args + '-sFILESYSTEM=0')

# The same without networks, and with files in memory to read one from.
executable('tertius-bare', 'worker.c', 'no_networks.c',
  dependencies: session_dep,
  link_depends: host_script,
  link_args: worker_args + '-sEXPORTED_RUNTIME_METHODS=FS')
