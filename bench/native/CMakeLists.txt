# The peers are optional: the worker has whichever are installed.
add_executable(gesso-bench-worker EXCLUDE_FROM_ALL gesso_engine.cpp main.cpp scene.cpp)
target_link_libraries(gesso-bench-worker PRIVATE gesso)

find_path(CAIRO_HEADERS cairo.h PATH_SUFFIXES cairo)
find_library(CAIRO_LIBRARY cairo)
if(CAIRO_HEADERS AND CAIRO_LIBRARY)
  target_sources(gesso-bench-worker PRIVATE cairo_engine.cpp)
  target_include_directories(gesso-bench-worker SYSTEM PRIVATE ${CAIRO_HEADERS})
  target_link_libraries(gesso-bench-worker PRIVATE ${CAIRO_LIBRARY})
  target_compile_definitions(gesso-bench-worker PRIVATE HAS_CAIRO)
endif()

find_package(Threads REQUIRED)
find_package(blend2d QUIET)
if(blend2d_FOUND)
  target_sources(gesso-bench-worker PRIVATE blend2d_engine.cpp)
  target_link_libraries(gesso-bench-worker PRIVATE blend2d::blend2d $<$<PLATFORM_ID:Linux>:rt>)
  target_compile_definitions(gesso-bench-worker PRIVATE HAS_BLEND2D)
endif()

add_executable(gesso-bench-renderers EXCLUDE_FROM_ALL renderers.cpp scene.cpp)
target_link_libraries(gesso-bench-renderers PRIVATE gesso_engine)
target_link_options(gesso-bench-renderers PRIVATE -static-libstdc++ -static-libgcc)

add_executable(gesso-bench-host EXCLUDE_FROM_ALL host_worker.cpp)
target_link_libraries(gesso-bench-host PRIVATE gesso)
