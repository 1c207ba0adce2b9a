add_library(baize_files STATIC
    documents.cpp
    match_file.cpp
    node.cpp
    profile_file.cpp
    replay_file.cpp
    settings_file.cpp
    shot_file.cpp
    state_json.cpp
    storage.cpp
    table_json.cpp
)
target_link_libraries(baize_files PUBLIC baize_game nlohmann_json::nlohmann_json Qt6::Core)
target_precompile_headers(baize_files PRIVATE <Eigen/Core> <Eigen/Geometry> <QFile> <fmt/format.h> <nlohmann/json.hpp>)
baize_lint_batch(baize_files)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB bundled CONFIGURE_DEPENDS ${assets}/physics/*.json ${assets}/examples/*.json)
qt_add_resources(baize_files bundled PREFIX /baize BASE ${assets} FILES ${bundled})
