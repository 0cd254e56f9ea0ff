find_package(JNI REQUIRED OPTIONAL_COMPONENTS JVM)

target_sources(gesso PRIVATE generated/shims.cpp)
target_link_libraries(gesso PRIVATE JNI::JNI)

# What Maven packs into the JAR: the library without symbols, the ones that it bundles, and a list of them all.
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
set(folder ${PROJECT_BINARY_DIR}/java-resources/dev/gesso/native/${platform})
set(packed ${folder}/${CMAKE_SHARED_LIBRARY_PREFIX}gesso${CMAKE_SHARED_LIBRARY_SUFFIX})
get_target_property(bundled gesso_bundled INTERFACE_LINK_LIBRARIES)
get_target_property(on_demand gesso_bundled LOADED_ON_DEMAND)

add_custom_command(
  OUTPUT ${packed}
  DEPENDS gesso
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
  COMMAND ${CMAKE_COMMAND} -E copy ${bundled} ${on_demand} ${folder}
  COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${packed} $<TARGET_FILE:gesso>)
file(GENERATE OUTPUT ${folder}/index.txt CONTENT "$<TARGET_FILE_NAME:gesso>\n$<JOIN:$<PATH:GET_FILENAME,${bundled}>,\n>\n")
file(GENERATE OUTPUT ${folder}/desktop.txt CONTENT "$<JOIN:$<PATH:GET_FILENAME,${on_demand}>,\n>\n")
add_custom_target(gesso_java_resources ALL DEPENDS ${packed})
