# The flags of each path match what cpu_level() asks of the CPU.
popcnt_flags = ['-mpopcnt', '-msse4.1']
bmi2_flags = popcnt_flags + ['-mavx2', '-mbmi', '-mbmi2']
avx2_flags = bmi2_flags + ['-DSLOW_PEXT']
avx512_flags = bmi2_flags + ['-mavx512vl', '-mavx512bw', '-mavx512dq', '-mavx512vpopcntdq',
  '-mavx512vbmi2']

cpu_paths = {'portable': []}
cpu_path_defines = []
foreach name, flags : {'popcnt': popcnt_flags, 'avx2': avx2_flags, 'bmi2': bmi2_flags,
    'avx512': avx512_flags}
  if host_machine.cpu_family() == 'x86_64' and name in get_option('cpu_paths')
    cpu_paths += {name: flags}
    cpu_path_defines += '-DHAS_PATH_' + name.to_upper()
  endif
endforeach

# gcc packs neighbouring scalars into vectors and takes them out again, which costs more than it saves.
# It also reorders the network's long sum, and then runs out of registers for the rows.
tuning = cc.get_id() == 'gcc' ? ['-fno-tree-slp-vectorize', '-fno-tree-reassoc'] : []

kernels = []
foreach path, flags : cpu_paths
  foreach rules, defines : {'classic': ['-DKERNEL_CLASSIC'], 'general': []}
    name = 'kernel_@0@_@1@'.format(path, rules)
    # A kernel is one translation unit already, and its instructions must not leak into other code.
    kernels += static_library(name, 'kernel.c',
      c_args: flags + tuning + defines + ['-DKERNEL_NAME=' + name, '-fno-lto'],
      include_directories: library_includes,
      gnu_symbol_visibility: 'hidden',
      pic: true)
  endforeach
endforeach
