subdir('common')
subdir('match')
