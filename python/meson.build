# The package `tertius`. A wheel installs it. Any other build leaves it in build/python, for the tests.
package_python = disabler()
if get_option('wheel')
  package_python = import('python').find_installation()
  python_headers = package_python.dependency()
elif get_option('b_sanitize') == 'none' and not meson.is_cross_build()
  # A package manager's NumPy belongs to the system's Python, which need not come first in PATH.
  foreach name : ['python3', '/usr/bin/python3']
    found = import('python').find_installation(name, modules: 'numpy', required: false)
    if found.found() and found.language_version().version_compare('>=3.10')
      python_headers = found.dependency(required: false)
      if python_headers.found() and cc.has_header('Python.h', dependencies: python_headers)
        package_python = found
        break
      endif
    endif
  endforeach
endif

has_python = not is_disabler(package_python)
if has_python
  subdir('native')
  subdir('tertius')
endif
