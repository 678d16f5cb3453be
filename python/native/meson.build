native_sources = files('actions.c', 'batch.c', 'binding.c', 'engine_object.c', 'episode.c',
  'inputs.c', 'module.c', 'move_object.c', 'networks.c', 'observation.c', 'position_object.c',
  'records.c', 'search_thread.c')

# The trainer's own account of its floats and samples, so that Python has no second one.
native_sources += files('../../tools/train/model.c', '../../tools/train/npy.c',
  '../../tools/train/sample.c')
native_includes = library_includes + include_directories('../../tools/train')
