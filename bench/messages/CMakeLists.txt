# `./dev bench` and `./dev lint` install the peers, and name their folder.
if(NOT GESSO_PEERS)
  return()
endif()
find_package(JNI REQUIRED OPTIONAL_COMPONENTS JVM)
find_package(nlohmann_json REQUIRED)

set(made ${CMAKE_CURRENT_BINARY_DIR}/survey)
set(schema ${CMAKE_CURRENT_SOURCE_DIR}/survey.fbs)
add_custom_command(
  OUTPUT ${made}/generated/survey_generated.h
  DEPENDS ${schema}
  COMMAND ${GESSO_PEERS}/bin/flatc --cpp -o ${made}/generated ${schema}
  COMMAND ${GESSO_PEERS}/bin/flatc --java -o ${made}/java ${schema})

add_library(survey SHARED EXCLUDE_FROM_ALL readers.cpp ${made}/generated/survey_generated.h)
gesso_messages(survey survey.toml)
target_include_directories(survey SYSTEM PRIVATE ${GESSO_PEERS}/include)
target_link_libraries(survey PRIVATE JNI::JNI nlohmann_json::nlohmann_json ${GESSO_PEERS}/lib/libsimdjson.so)
gesso_load_anywhere(survey)
