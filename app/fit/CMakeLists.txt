find_path(NLOPT_INCLUDE_DIR nlopt.h REQUIRED)
find_library(NLOPT_LIBRARY nlopt REQUIRED)

add_library(baize_fit STATIC
    minimise.cpp
    profile_fit.cpp
    stroke_fit.cpp
    tracked_file.cpp
)
target_include_directories(baize_fit SYSTEM PRIVATE ${NLOPT_INCLUDE_DIR})
target_link_libraries(baize_fit PUBLIC baize_files baize_host PRIVATE ${NLOPT_LIBRARY} Qt6::Concurrent)
target_precompile_headers(baize_fit PRIVATE <Eigen/Core> <Eigen/Geometry> <fmt/format.h>)
baize_lint_batch(baize_fit)
