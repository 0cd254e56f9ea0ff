# gesso_messages(TARGET SCHEMA) runs `gesso gen` on a schema, and adds the C++ to a target.
# The code for every language goes to NAME/ in the current binary folder.
function(gesso_messages target schema)
  cmake_path(ABSOLUTE_PATH schema)
  # The schema's own name comes before those in its tables.
  file(READ "${schema}" text)
  string(REGEX REPLACE "#[^\n]*" "" text "${text}")
  string(REGEX MATCH "name *= *[\"']([a-z0-9_]+)" found "${text}")
  set(name "${CMAKE_MATCH_1}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${schema}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set(cpp "${folder}/generated")
  add_custom_command(
    OUTPUT "${cpp}/${name}.hpp" "${cpp}/${name}_exports.cpp"
    DEPENDS "${schema}" gesso::command
    COMMAND gesso::command gen "${schema}" --cpp "${cpp}" --java "${folder}/java" --csharp "${folder}" --rust "${folder}"
    VERBATIM)
  target_sources(${target} PRIVATE "${cpp}/${name}_exports.cpp")
  target_include_directories(${target} PUBLIC "${cpp}")
  target_link_libraries(${target} PUBLIC gesso::headers)
endfunction()
