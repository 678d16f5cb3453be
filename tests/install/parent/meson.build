# A user's project. .ci/steps/install.sh gives it examples/queens.c, and Tertius as a subproject.
project('parent', 'c')
executable('queens', 'queens.c', dependencies: dependency('tertius'))
