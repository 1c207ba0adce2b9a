add_library(baize_play STATIC
    physics_choice.cpp
    saves.cpp
    session.cpp
    shooting.cpp
)
target_link_libraries(baize_play PUBLIC baize_ai baize_files baize_host)
target_precompile_headers(baize_play PRIVATE <Eigen/Core> <Eigen/Geometry> <QDir> <fmt/format.h>)
baize_lint_batch(baize_play)
