find_package(GTest REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)
find_program(HB_SHAPE hb-shape REQUIRED)

add_executable(
  gesso-tests
  abi/batch_test.cpp
  abi/budget_test.cpp
  abi/handle_test.cpp
  abi/out_of_memory_test.cpp
  abi/race_test.cpp
  abi/soak_test.cpp
  codec/codec_test.cpp
  codec/files.cpp
  codec/suite_test.cpp
  desktop/app_test.cpp
  desktop/gpu_test.cpp
  desktop/window_test.cpp
  drawing/damage_test.cpp
  drawing/fill_test.cpp
  drawing/hard_geometry_test.cpp
  drawing/hidden_test.cpp
  drawing/parallel_test.cpp
  drawing/path_query_test.cpp
  drawing/quads_test.cpp
  drawing/state_test.cpp
  drawing/stroke_test.cpp
  drawing/svg_path_test.cpp
  drawing/target_test.cpp
  hosts/vectors_test.cpp
  imaging/blend_test.cpp
  imaging/blur_test.cpp
  imaging/clip_test.cpp
  imaging/gradient_test.cpp
  imaging/image_test.cpp
  imaging/layer_test.cpp
  imaging/picture_test.cpp
  imaging/reference_pictures_test.cpp
  imaging/texture_test.cpp
  messages/messages_test.cpp
  messages/sample.cpp
  support/reference.cpp
  support/reference_stroke.cpp
  text/color_font_test.cpp
  text/glyph_test.cpp
  text/paragraph_test.cpp
  text/shaping_test.cpp
  tools/capture_test.cpp
  tools/generator_test.cpp
  tools/layers_test.cpp
  ui/editing_test.cpp
  ui/interruption_test.cpp
  ui/layout_test.cpp
  ui/lazy_test.cpp
  ui/mutation_test.cpp
  ui/runtime_test.cpp
  ui/semantics_test.cpp
  ui/widget_test.cpp
  ui/zoom_test.cpp)
target_include_directories(gesso-tests PRIVATE .)
target_compile_definitions(gesso-tests PRIVATE GESSO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HB_SHAPE="${HB_SHAPE}"
                                               GESSO_BINARY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(gesso-tests PRIVATE -O1 -Wno-sign-compare)
target_link_libraries(gesso-tests PRIVATE gesso_engine gesso_generator GTest::gmock_main)

# For abi/out_of_memory_test.cpp, which makes operator new fail.
target_link_options(gesso-tests PRIVATE LINKER:--wrap=_Znwm,--wrap=_Znam,--wrap=_ZnwmSt11align_val_t)

# The other hosts' tests call it.
add_library(sample SHARED messages/sample.cpp)
gesso_messages(sample messages/sample.toml)
gesso_load_anywhere(sample)
target_link_libraries(gesso-tests PRIVATE sample)

add_subdirectory(fuzz)

# It belongs to the build in arm/, and is listed here for the linter.
add_library(without_gpu OBJECT EXCLUDE_FROM_ALL arm/without_gpu.cpp)
target_link_libraries(without_gpu PRIVATE gesso_engine)

add_executable(capture-subject tools/capture_subject.cpp)
target_link_libraries(capture-subject PRIVATE gesso::gesso)
add_dependencies(gesso-tests capture-subject gesso-cli)

# Anything that Vulkan's validation layer says fails a test.
set(validated ENVIRONMENT_MODIFICATION VK_LOADER_LAYERS_ENABLE=set:*validation FAIL_REGULAR_EXPRESSION "Validation (Error|Warning)")
gtest_discover_tests(gesso-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER -Windows.*:X11.*:DeviceLoss.* PROPERTIES ENVIRONMENT GESSO_THREADS=4 ${validated})

set(with_display ${CMAKE_CURRENT_SOURCE_DIR}/desktop/with_display.sh)
set(with_system_lavapipe ${CMAKE_CURRENT_SOURCE_DIR}/desktop/with_system_lavapipe.sh)
set(tests $<TARGET_FILE:gesso-tests>)
add_test(NAME Windows.UnderXvfb COMMAND ${with_display} x11 ${tests} --gtest_filter=Windows.*:X11.*)
add_test(NAME Windows.UnderWeston COMMAND ${with_system_lavapipe} ${with_display} wayland ${tests} --gtest_filter=Windows.*)
add_test(NAME Shaders.ThroughSpirvCross COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/desktop/check_shaders.sh ${PROJECT_BINARY_DIR}/src/generated)
set_tests_properties(Windows.UnderXvfb Windows.UnderWeston Shaders.ThroughSpirvCross PROPERTIES SKIP_RETURN_CODE 77 ${validated})

# Mesa's EGL leaks, and is unloaded before a suppression can name it. The same tests look for leaks under Xvfb.
set_property(TEST Windows.UnderWeston APPEND PROPERTY ENVIRONMENT_MODIFICATION LSAN_OPTIONS=set:detect_leaks=0)

# It measures the C library's heap, which a sanitizer replaces. It is the longest test, so it starts first.
if(NOT GESSO_SANITIZE)
  add_test(NAME DeviceLoss COMMAND ${with_system_lavapipe} ${tests} --gtest_filter=DeviceLoss.*)
  set_tests_properties(DeviceLoss PROPERTIES SKIP_RETURN_CODE 77 COST 100)
endif()

# These replace operator new and malloc, as a sanitizer does.
if(NOT GESSO_SANITIZE)
  add_executable(allocation-test hosts/allocation_test.cpp)
  target_compile_options(allocation-test PRIVATE -Wno-sign-compare)
  target_link_libraries(allocation-test PRIVATE gesso::gesso GTest::gtest_main)
  add_test(NAME Recording.Allocations COMMAND allocation-test)

  add_executable(malloc-test abi/malloc_test.cpp codec/files.cpp)
  target_include_directories(malloc-test PRIVATE .)
  target_compile_options(malloc-test PRIVATE -O1 -Wno-sign-compare)
  target_link_libraries(malloc-test PRIVATE gesso::gesso gesso_bundled PNG::PNG ZLIB::ZLIB GTest::gtest_main)
  gtest_discover_tests(malloc-test DISCOVERY_MODE PRE_TEST)
endif()

add_test(NAME Command COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_command.sh $<TARGET_FILE:gesso-cli> ${GESSO_SANITIZE})
if(GESSO_JAVA AND NOT GESSO_SANITIZE)
  add_test(NAME Library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_library.sh $<TARGET_FILE:gesso>
                                ${PROJECT_SOURCE_DIR}/src/abi/generated/exports.map)
endif()
