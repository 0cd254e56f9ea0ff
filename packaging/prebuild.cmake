# Inside another project, Gesso is built with its own compiler and libraries, which `./dev` installs, and then imported.
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/installed")
message(STATUS "Building Gesso, which takes some minutes the first time")
execute_process(COMMAND "${PROJECT_SOURCE_DIR}/dev" install "${prefix}" COMMAND_ERROR_IS_FATAL ANY)
find_package(gesso CONFIG REQUIRED GLOBAL PATHS "${prefix}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
