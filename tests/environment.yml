# The fonts that the tests and the benchmark use in place of the system's. `./dev` installs them.
name: gesso-test-fonts
channels:
  - conda-forge
  - nodefaults
dependencies:
  - font-inter=4.1
  - font-ttf-dejavu=2.37
  - font-ttf-noto=20201206
  - font-ttf-noto-cjk=2.004
  - font-ttf-noto-emoji=2.034
