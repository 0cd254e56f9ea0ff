# The engine's libraries, which `./dev test arm` installs for the platform linux-aarch64.
name: gesso-arm-libraries
channels:
  - conda-forge
  - nodefaults
dependencies:
  - icu=78.3
  - isa-l=2.32.1
  - lcms2=2.19.1
  - libharfbuzz-devel=14.6.0
  - libjpeg-turbo=3.2.0
  - libpng=1.6.59
  - libwebp-base=1.6.0
  - zlib=1.3.2
