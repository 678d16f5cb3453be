subdir('support')
subdir('search')
