file(GLOB games CONFIGURE_DEPENDS games/*.cpp)
foreach(game IN LISTS games)
    cmake_path(GET game STEM name)
    string(APPEND declarations "const Game &${name}();\n")
    string(APPEND addresses "&${name}(), ")
endforeach()
configure_file(game_list.h.in game_list.h @ONLY)

add_library(baize_game STATIC
    ball_look.cpp
    ball_names.cpp
    cueing.cpp
    game.cpp
    layout.cpp
    match.cpp
    overlaps.cpp
    placing.cpp
    pool.cpp
    shot_record.cpp
    sight.cpp
    ${games}
)
target_include_directories(baize_game PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(baize_game PUBLIC baize_physics fmt::fmt tl::expected)
target_precompile_headers(baize_game PRIVATE <Eigen/Core> <Eigen/Geometry> <fmt/format.h> <map> <random>)
baize_lint_batch(baize_game)
