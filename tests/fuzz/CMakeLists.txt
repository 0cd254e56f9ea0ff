# Only a build with AddressSanitizer links it. The others list its sources, for the linter.
add_executable(gesso-fuzz EXCLUDE_FROM_ALL ../messages/sample.cpp capture_target.cpp main.cpp schema_changes.cpp targets.cpp)
target_include_directories(gesso-fuzz PRIVATE ..)
target_compile_definitions(gesso-fuzz PRIVATE GESSO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GESSO_BINARY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(gesso-fuzz PRIVATE -Wno-sign-compare)
target_link_libraries(gesso-fuzz PRIVATE gesso_engine gesso_replay sample GTest::gmock)
if(NOT GESSO_SANITIZE MATCHES address)
  return()
endif()

# Counters alone: tracing comparisons would slow every other test.
foreach(target gesso_engine gesso_generator gesso_replay gesso-fuzz)
  target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()
target_link_options(gesso-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(gesso-fuzz PROPERTIES EXCLUDE_FROM_ALL OFF)

foreach(target batches captures mutations readers schemas sizes svg text)
  add_test(NAME Fuzz.${target} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh $<TARGET_FILE:gesso-fuzz> ${target} -seed=1 -runs=1000)
endforeach()
