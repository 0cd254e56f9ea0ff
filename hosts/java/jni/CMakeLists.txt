find_package(JNI REQUIRED OPTIONAL_COMPONENTS JVM)

target_sources(gesso PRIVATE generated/shims.cpp)
target_link_libraries(gesso PRIVATE JNI::JNI)
