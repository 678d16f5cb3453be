subdir('common')
subdir('match')
subdir('gui')
subdir('train')
