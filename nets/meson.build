built_in_networks = custom_target('networks',
  input: ['classic.net', 'circe.net', 'kingcapture.net', 'survival.net', 'takeover.net',
    'reale.net'],
  output: 'networks.c',
  command: [find_program('embed.py'), '@OUTPUT@', '@INPUT@'])
