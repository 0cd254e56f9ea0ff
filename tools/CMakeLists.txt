find_package(CLI11 REQUIRED)
find_package(inja REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(gesso_generator STATIC gen/outputs.cpp gen/schema.cpp gen/template_data.cpp)
target_include_directories(gesso_generator PUBLIC .)
target_include_directories(gesso_generator SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(gesso_generator PUBLIC nlohmann_json::nlohmann_json PRIVATE pantor::inja tomlplusplus::tomlplusplus)
# It runs for a few milliseconds, so optimizing it only slows the build.
target_compile_options(gesso_generator PRIVATE -O0)

add_executable(gesso-gen gen/main.cpp)
target_link_libraries(gesso-gen PRIVATE gesso_generator)

add_executable(gesso-cli cli/main.cpp)
target_link_libraries(gesso-cli PRIVATE gesso::gesso CLI11::CLI11)
set_target_properties(gesso-cli PROPERTIES OUTPUT_NAME gesso)
