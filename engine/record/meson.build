library_sources += files('read.c', 'record.c', 'setup.c', 'source.c', 'tags.c', 'text.c',
  'tokens.c', 'write.c')
