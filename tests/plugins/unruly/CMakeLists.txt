# In a folder of its own, so that a program can be given this plugin alone.
baize_add_model(unruly METADATA unruly.json SOURCES unruly.cpp)
set_target_properties(unruly PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_precompile_headers(unruly REUSE_FROM throws)
baize_lint_batch(unruly)
add_dependencies(faulty_plugins unruly)
