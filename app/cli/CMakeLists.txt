add_executable(baize-sim
    bench.cpp
    check_plugin.cpp
    compare.cpp
    convert.cpp
    fit.cpp
    main.cpp
    models.cpp
    progress.cpp
    text_report.cpp
    run.cpp
    selfplay.cpp
    soak.cpp
    workshop.cpp
)
target_compile_definitions(baize-sim PRIVATE BAIZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(baize-sim PRIVATE baize_fit baize_play CLI11::CLI11 Qt6::Concurrent)
target_precompile_headers(baize-sim PRIVATE
    <Eigen/Core> <Eigen/Geometry> <QtConcurrentMap> <fmt/format.h> <nlohmann/json.hpp>)
add_dependencies(baize-sim baize_models)
baize_lint_batch(baize-sim)
install(TARGETS baize-sim)
