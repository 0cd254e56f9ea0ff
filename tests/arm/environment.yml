# A cross compiler's linker and C++ library for 64-bit Arm. `./dev test arm` installs it.
name: gesso-arm
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_impl_linux-aarch64=15.2.0
  - sysroot_linux-aarch64=2.28
