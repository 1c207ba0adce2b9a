add_executable(baize-server main.cpp log.cpp)
set_target_properties(baize-server PROPERTIES UNITY_BUILD ${BAIZE_UNITY})
target_compile_definitions(baize-server PRIVATE BAIZE_VERSION="${PROJECT_VERSION}")
target_compile_options(baize-server PRIVATE $<$<CONFIG:Release>:-O0>) # it only reads the command line
target_link_libraries(baize-server PRIVATE baize_server CLI11::CLI11)
add_dependencies(baize-server baize_models)
baize_check_layer(baize-server)
baize_lint_batch(baize-server)
install(TARGETS baize-server)
