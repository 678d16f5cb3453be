install_man('man/tertius.1', 'man/tertius-train.1')
if has_match
  install_man('man/tertius-match.1')
endif
if has_gui
  install_man('man/tertius-gui.1')
endif

# The same layout as here, so that the links between the pages hold.
doc_dir = get_option('datadir') / 'doc' / 'tertius'
install_data('../LICENSE', '../CHANGELOG.md', '../protocol.md', install_dir: doc_dir)
install_data('../examples/duel.c', '../examples/queens.c', install_dir: doc_dir / 'examples')
install_subdir('../docs', install_dir: doc_dir, exclude_directories: 'man',
  exclude_files: 'meson.build')
