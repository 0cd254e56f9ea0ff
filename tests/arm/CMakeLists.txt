# The tests of drawing, built for 64-bit Arm and run under qemu. `./dev test arm` gives the three prefixes.
# The engine is built without windows, widgets or the GPU, and links its libraries as they come.
cmake_minimum_required(VERSION 4.4)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(triple aarch64-conda-linux-gnu)
set(CMAKE_SYSROOT ${CROSS}/${triple}/sysroot)
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_CXX_FLAGS_INIT "--no-default-config --gcc-toolchain=${CROSS}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "--ld-path=${CROSS}/bin/${triple}-ld")
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})
project(gesso-arm LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set(folders abi base capture codec coverage geometry image raster scene text)
list(TRANSFORM folders REPLACE ".+" "${root}/src/\\0/*.cpp")
file(GLOB engine CONFIGURE_DEPENDS ${folders} ${root}/src/abi/generated/*.cpp)
list(FILTER engine EXCLUDE REGEX "abi/apps.cpp")
file(GLOB tests CONFIGURE_DEPENDS ${root}/tests/drawing/*.cpp ${root}/tests/imaging/*.cpp)
file(GLOB references CONFIGURE_DEPENDS ${root}/tests/support/*.cpp)

# Debian's googletest package has its sources, and conda-forge no build for Arm.
set(googletest /usr/src/googletest)
add_executable(arm-tests without_gpu.cpp ${engine} ${references} ${tests} ${googletest}/googletest/src/gtest-all.cc ${googletest}/googlemock/src/gmock-all.cc
                         ${googletest}/googlemock/src/gmock_main.cc)
set_source_files_properties(${engine} ${references} PROPERTIES COMPILE_OPTIONS "-O2;-fno-math-errno")
target_include_directories(arm-tests PRIVATE ${root}/include ${root}/src ${root}/tests)
target_include_directories(arm-tests SYSTEM PRIVATE ${googletest}/googletest ${googletest}/googletest/include ${googletest}/googlemock
                                                    ${googletest}/googlemock/include ${LIBRARIES}/include ${LIBRARIES}/include/harfbuzz)
target_compile_options(arm-tests PRIVATE -idirafter ${TOOLS}/include)
target_compile_definitions(
  arm-tests PRIVATE HWY_HEADER_ONLY HWY_IS_DEBUG_BUILD=0 "HWY_DISABLED_TARGETS=~(HWY_NEON_WITHOUT_AES|HWY_EMU128)"
                    GESSO_VERSION="0" EMBEDDED_FILE="${TOOLS}/fonts/InterVariable.ttf" GESSO_SOURCE_DIR="${root}" GESSO_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_directories(arm-tests PRIVATE ${LIBRARIES}/lib)
target_link_libraries(arm-tests PRIVATE harfbuzz icuuc isal jpeg lcms2 png webp webpdemux z dl pthread)
target_link_options(arm-tests PRIVATE LINKER:--allow-shlib-undefined)

enable_testing()
include(GoogleTest)
gtest_discover_tests(arm-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT GESSO_THREADS=4)
