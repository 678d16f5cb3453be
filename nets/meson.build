built_in_networks = custom_target('networks',
  input: ['classic.net', 'circe.net', 'kingcapture.net', 'survival.net', 'takeover.net',
    'reale.net', 'atomic.net', 'antichess.net', 'extinction.net'],
  output: 'networks.c',
  command: [find_program('embed.py'), '@OUTPUT@', '@INPUT@'])
