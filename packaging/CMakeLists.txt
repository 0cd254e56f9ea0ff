get_target_property(bundled gesso_bundled INTERFACE_LINK_LIBRARIES)
get_target_property(on_demand gesso_bundled LOADED_ON_DEMAND)

# What the hosts pack: the library without symbols, the ones that it bundles, and lists in which each comes before
# those that it needs.
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
set(folder ${PROJECT_BINARY_DIR}/natives/${platform})
set(packed ${folder}/${CMAKE_SHARED_LIBRARY_PREFIX}gesso${CMAKE_SHARED_LIBRARY_SUFFIX})
add_custom_command(
  OUTPUT ${packed}
  DEPENDS gesso ${bundled} ${on_demand}
  COMMAND ${CMAKE_COMMAND} -E copy ${bundled} ${on_demand} ${folder}
  COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${packed} $<TARGET_FILE:gesso>)
file(GENERATE OUTPUT ${folder}/index.txt
     CONTENT "$<TARGET_FILE_NAME:gesso>\n$<JOIN:$<LIST:REVERSE,$<PATH:GET_FILENAME,${bundled}>>,\n>\n")
file(GENERATE OUTPUT ${folder}/desktop.txt CONTENT "$<JOIN:$<PATH:GET_FILENAME,${on_demand}>,\n>\n")
add_custom_target(gesso_natives ALL DEPENDS ${packed})

if(GESSO_SANITIZE OR NOT GESSO_TOOLS)
  return()
endif()

set(archive ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libgesso.a)
add_custom_command(
  OUTPUT ${archive}
  DEPENDS gesso_engine $<TARGET_OBJECTS:gesso_engine> make_archive.sh
  COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER} ${CMAKE_CURRENT_SOURCE_DIR}/make_archive.sh ${archive}
          $<TARGET_OBJECTS:gesso_engine> ${GESSO_HARFBUZZ_WRAPS} ${GESSO_HARFBUZZ} ${PNG_LIBRARY_RELEASE} ${ZLIB_LIBRARY_RELEASE}
  COMMAND_EXPAND_LISTS)
add_custom_target(gesso_installable DEPENDS ${archive} gesso_natives gesso-cli)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(gesso-config-version.cmake COMPATIBILITY SameMinorVersion)
list(TRANSFORM bundled REPLACE ".*/lib(.*)\\.so" "-l\\1" OUTPUT_VARIABLE bundled_flags)
list(JOIN bundled_flags " " bundled_flags)
configure_file(gesso.pc.in gesso.pc @ONLY)
configure_file(gesso-config.cmake.in gesso-config.cmake @ONLY)

set(made ${CMAKE_CURRENT_BINARY_DIR})
install(PROGRAMS $<TARGET_FILE:gesso-cli> DESTINATION bin)
install(PROGRAMS ${packed} ${bundled} ${on_demand} DESTINATION lib)
install(FILES ${archive} DESTINATION lib)
install(FILES ${made}/gesso.pc DESTINATION lib/pkgconfig)
install(FILES ${made}/gesso-config.cmake ${made}/gesso-config-version.cmake gesso-messages.cmake DESTINATION lib/cmake/gesso)
install(DIRECTORY ../include/gesso DESTINATION include)
install(FILES ../LICENSE ../THIRD-PARTY-NOTICES.md DESTINATION share/doc/gesso)
install(DIRECTORY ../licenses DESTINATION share/doc/gesso)
