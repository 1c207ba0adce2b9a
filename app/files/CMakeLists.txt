find_package(yaml-cpp REQUIRED)
find_path(MSGPACK_INCLUDE_DIR msgpack.hpp REQUIRED) # its CMake package has another name in each release

add_library(baize_files STATIC
    csv.cpp
    diagram.cpp
    documents.cpp
    foreign_text.cpp
    match_file.cpp
    node.cpp
    pooltool.cpp
    profile_file.cpp
    replay_file.cpp
    settings_file.cpp
    shot_file.cpp
    state_json.cpp
    storage.cpp
    table_json.cpp
)
target_link_libraries(baize_files PUBLIC baize_analysis nlohmann_json::nlohmann_json Qt6::Core PRIVATE ${YAML_CPP_LIBRARIES})
target_include_directories(baize_files SYSTEM PRIVATE ${MSGPACK_INCLUDE_DIR})
set_source_files_properties(foreign_text.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_precompile_headers(baize_files PRIVATE <Eigen/Core> <Eigen/Geometry> <QFile> <fmt/format.h> <nlohmann/json.hpp>)
baize_lint_batch(baize_files)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB bundled CONFIGURE_DEPENDS ${assets}/physics/*.json ${assets}/examples/*.json)
qt_add_resources(baize_files bundled PREFIX /baize BASE ${assets} FILES ${bundled})
