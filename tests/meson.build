subdir('support')
subdir('search')
subdir('board')
subdir('rules')
