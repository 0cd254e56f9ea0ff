find_package(CLI11 REQUIRED)
find_package(inja REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# The command carries the templates of users' messages with it.
set(templates "#pragma once\nnamespace gesso::gen::templates {\n")
foreach(ending cpp cs hpp java rs)
  set(source gen/templates/messages/${ending}.inja)
  file(READ ${source} text)
  string(APPEND templates "inline constexpr char ${ending}[] = R\"inja(${text})inja\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
endforeach()
file(CONFIGURE OUTPUT generated/message_templates.h CONTENT "@templates@}\n" @ONLY)

add_library(gesso_generator STATIC gen/keywords.cpp gen/message_code.cpp gen/message_schema.cpp gen/outputs.cpp gen/schema.cpp
                                   gen/template_data.cpp gen/templates.cpp gen/type_parser.cpp gen/widget_data.cpp)
target_include_directories(gesso_generator PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(gesso_generator SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(gesso_generator PUBLIC nlohmann_json::nlohmann_json PRIVATE pantor::inja tomlplusplus::tomlplusplus)
# It runs for a few milliseconds, so optimizing it only slows the build.
target_compile_options(gesso_generator PRIVATE -O0)
# That would turn on assertions, which hold the paths of the compiler's headers.
target_compile_definitions(gesso_generator PRIVATE _GLIBCXX_NO_ASSERTIONS)

add_executable(gesso-gen gen/main.cpp)
target_link_libraries(gesso-gen PRIVATE gesso_generator)

add_library(gesso_replay STATIC cli/capture_reader.cpp cli/dump.cpp cli/player.cpp cli/reflection.cpp)
gesso_embed(cli/reflection.cpp ${PROJECT_SOURCE_DIR}/schema/gesso.toml)
target_include_directories(gesso_replay PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gesso_replay PUBLIC gesso::headers gesso_generator ZLIB::ZLIB)

add_executable(gesso-cli cli/capture_commands.cpp cli/gen_command.cpp cli/image_commands.cpp cli/main.cpp cli/replay_window.cpp)
target_link_libraries(gesso-cli PRIVATE gesso_replay gesso::gesso CLI11::CLI11 Threads::Threads)
set_target_properties(gesso-cli PROPERTIES OUTPUT_NAME gesso)
add_executable(gesso::command ALIAS gesso-cli)
if(NOT GESSO_SANITIZE)
  target_link_options(gesso-cli PRIVATE -s -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
  gesso_find_libraries_in(gesso-cli $ORIGIN/../lib)
endif()
