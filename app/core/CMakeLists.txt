baize_add_layer(PUBLIC baize_physics fmt::fmt nlohmann_json::nlohmann_json tl::expected)
target_include_directories(baize_core PUBLIC ..)
target_precompile_headers(baize_core PRIVATE
    <Eigen/Core> <Eigen/Geometry> <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp>
    <map> <memory> <random> <set> <span> <variant>)
