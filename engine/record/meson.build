library_sources += files('binary.c', 'epd.c', 'game_reader.c', 'layout.c', 'line.c', 'marks.c',
  'movetext.c', 'node.c', 'read.c', 'record.c', 'setup.c', 'source.c', 'tags.c', 'text.c',
  'tokens.c', 'tree.c', 'write.c')
