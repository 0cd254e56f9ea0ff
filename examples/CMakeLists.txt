add_executable(example-c c/triangle.c)
add_executable(example-cpp cpp/stroke_styles.cpp)
foreach(example example-c example-cpp)
  target_link_libraries(${example} PRIVATE gesso::gesso)
  add_test(NAME ${example} COMMAND ${example} ${CMAKE_CURRENT_BINARY_DIR}/${example}.png)
endforeach()

add_executable(example-counter cpp/counter.cpp)
target_link_libraries(example-counter PRIVATE gesso::gesso)

add_library(vision SHARED detections/filter.cpp)
gesso_messages(vision detections/vision.toml)
gesso_load_anywhere(vision)
