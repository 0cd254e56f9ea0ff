# The linter of the tests that are written in Python. `./dev` installs it.
name: gesso-python-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ruff=0.16.9
