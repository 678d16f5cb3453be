subdir('common')
subdir('match')
subdir('gui')
