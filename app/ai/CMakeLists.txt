add_library(baize_ai STATIC
    appraisal.cpp
    ideas.cpp
    opponent.cpp
    rehearsal.cpp
    selfplay.cpp
    skill.cpp
)
target_link_libraries(baize_ai PUBLIC baize_game)
target_precompile_headers(baize_ai REUSE_FROM baize_game)
baize_lint_batch(baize_ai)
