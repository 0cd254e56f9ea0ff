find_package(CLI11 REQUIRED)
find_package(inja REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

add_library(gesso_schema STATIC gen/schema.cpp)
target_include_directories(gesso_schema PUBLIC .)
target_link_libraries(gesso_schema PRIVATE tomlplusplus::tomlplusplus)

add_library(gesso_generator STATIC gen/outputs.cpp gen/template_data.cpp gen/widget_data.cpp)
target_include_directories(gesso_generator SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(gesso_generator PUBLIC gesso_schema nlohmann_json::nlohmann_json PRIVATE pantor::inja)
# It runs for a few milliseconds, so optimizing it only slows the build.
target_compile_options(gesso_generator PRIVATE -O0)

add_executable(gesso-gen gen/main.cpp)
target_link_libraries(gesso-gen PRIVATE gesso_generator)

add_executable(gesso-cli cli/capture_commands.cpp cli/capture_reader.cpp cli/dump.cpp cli/main.cpp cli/player.cpp cli/reflection.cpp
                         cli/replay_window.cpp)
gesso_embed(cli/reflection.cpp ${PROJECT_SOURCE_DIR}/schema/gesso.toml)
target_include_directories(gesso-cli PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gesso-cli PRIVATE gesso::gesso gesso_schema CLI11::CLI11 ZLIB::ZLIB)
set_target_properties(gesso-cli PROPERTIES OUTPUT_NAME gesso)
