find_package(OpenSSL REQUIRED)
find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED) # it needs only headers, and Boost's CMake package is elsewhere

baize_add_layer(PUBLIC baize_library baize_online PRIVATE OpenSSL::SSL)
target_include_directories(baize_server SYSTEM PRIVATE ${BEAST_INCLUDE_DIR})
# Beast takes as long to compile as all the rest, so the one file that uses it gets a core to itself.
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
