find_path(NLOPT_INCLUDE_DIR nlopt.h REQUIRED)
find_library(NLOPT_LIBRARY nlopt REQUIRED)

baize_add_layer(PUBLIC baize_table baize_host PRIVATE ${NLOPT_LIBRARY} Qt6::Concurrent)
target_include_directories(baize_fit SYSTEM PRIVATE ${NLOPT_INCLUDE_DIR})
