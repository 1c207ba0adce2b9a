add_library(baize_analysis STATIC
    comparison.cpp
    event_report.cpp
    event_text.cpp
    paths.cpp
)
target_link_libraries(baize_analysis PUBLIC baize_game)
target_precompile_headers(baize_analysis REUSE_FROM baize_game)
baize_lint_batch(baize_analysis)
