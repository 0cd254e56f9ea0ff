# Libraries that come only as shared objects are copied beside Gesso under names of its own. So it needs nothing from the
# system, and a process that already holds another version of one still gets this one.
find_program(PATCHELF patchelf REQUIRED)
add_library(gesso_bundled INTERFACE)

# gesso_copy_privately(NAME HEADER [NEEDED...]), where the needed ones are bundled already. It sets `copy`.
function(gesso_copy_privately name header)
  find_library(GESSO_${name}_LIBRARY lib${name}.so REQUIRED)
  find_path(GESSO_${name}_HEADERS ${header} REQUIRED)
  set(private_name libgesso-${PROJECT_VERSION}-${name}.so)
  set(copy ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${private_name})
  set(changes --set-soname ${private_name})
  foreach(needed ${ARGN})
    execute_process(COMMAND ${PATCHELF} --print-soname ${GESSO_${needed}_LIBRARY} OUTPUT_VARIABLE usual_name
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND changes --replace-needed ${usual_name} libgesso-${PROJECT_VERSION}-${needed}.so)
  endforeach()

  # Stripping comes first, because it can damage what patchelf has rearranged.
  file(MAKE_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
  execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${copy} ${GESSO_${name}_LIBRARY} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${PATCHELF} ${changes} ${copy} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${PATCHELF} --force-rpath --set-rpath $ORIGIN ${copy} COMMAND_ERROR_IS_FATAL ANY)
  target_include_directories(gesso_bundled SYSTEM INTERFACE ${GESSO_${name}_HEADERS})
  set(copy ${copy} PARENT_SCOPE)
endfunction()

# The same, for one that is linked.
function(gesso_bundle)
  gesso_copy_privately(${ARGV})
  target_link_libraries(gesso_bundled INTERFACE ${copy})
endfunction()

# Conda's compilers record the folder that they were installed in, which has no place in a library that is shipped.
function(gesso_find_libraries_in target folder)
  set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${PATCHELF} --force-rpath --set-rpath ${folder} $<TARGET_FILE:${target}> VERBATIM)
endfunction()

# Names a file, as EMBEDDED_FILE, for a source to take in with .incbin.
function(gesso_embed source file)
  set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS EMBEDDED_FILE="${file}" OBJECT_DEPENDS ${file})
endfunction()

# For a library that another runtime loads, whose own C++ library may be older.
function(gesso_load_anywhere target)
  if(NOT GESSO_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
  endif()
endfunction()
