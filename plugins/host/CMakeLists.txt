add_library(baize_host STATIC
    audit.cpp
    catalog.cpp
    laws.cpp
    model_info.cpp
    random_shots.cpp
    resolve.cpp
    trials.cpp
)
target_include_directories(baize_host PUBLIC ..)
target_compile_definitions(baize_host PRIVATE BAIZE_PLUGIN_DIR="${BAIZE_PLUGIN_DIR}")
target_link_libraries(baize_host PUBLIC Baize::plugin fmt::fmt tl::expected)
target_precompile_headers(baize_host PRIVATE <Eigen/Core> <Eigen/Geometry> <QJsonObject> <fmt/format.h> <random>)
baize_lint_batch(baize_host)
