# tertius.js and tertius.wasm. Asyncify lets a search pause for messages without a second thread.
host_script = meson.current_source_dir() / 'host.js'
executable('tertius', 'worker.c',
  dependencies: session_dep,
  link_depends: host_script,
  link_args: ['--js-library', host_script, '-sENVIRONMENT=worker', '-sFILESYSTEM=0',
    '-sALLOW_MEMORY_GROWTH=1', '-sTOTAL_STACK=2097152', '-sASYNCIFY=1',
    '-sASYNCIFY_IMPORTS=host_wait', '-sASYNCIFY_STACK_SIZE=2097152'])
