# What building, testing and linting Gesso needs, besides Maven and Cargo. `./dev` installs it.
name: gesso
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Compilers. The old sysroot keeps the library loadable on glibc 2.28.
  - clangxx=22.1.0
  - clang-tools=22.1.0
  - compiler-rt=22.1.0
  - gxx_linux-64=16.2.0
  - sysroot_linux-64=2.28
  - openjdk=25.0.2
  # Build tools
  - ccache=4.14
  - cmake=4.4.4
  - glslang=16.6.0
  - ninja=1.13.2
  - patchelf=0.19.2
  - pkg-config=0.29.2
  - shellcheck=0.11.0
  # Linked into the library
  - font-inter=4.1
  - fontconfig=2.18.3
  - icu=78.3
  - isa-l=2.32.1
  - lcms2=2.19.1
  - libharfbuzz-devel=14.6.0
  - libhwy=1.4.0
  - libjpeg-turbo=3.2.0
  - libpng=1.6.59
  - libwebp-base=1.6.0
  - sdl3=3.4.18
  - zlib=1.3.2
  # Only their headers are used. The system's own are loaded when a desktop or a screen reader needs them.
  - atk-1.0=2.38.0
  - dbus=1.16.2
  - glib=2.90.0
  # For the command, the generator and the tests
  - cli11=2.7.2
  - gtest=1.18.0
  - inja=3.5.0
  - nlohmann_json=3.12.0
  - tomlplusplus=3.3.0
  - xxhash=0.8.3
  # Vulkan on the CPU, so that the GPU renderer runs anywhere
  - mesa-lavapipe=26.2.3
  - vulkan-validation-layers=1.4.341.0
