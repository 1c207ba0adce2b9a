find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Tests spend their time in the product, so they are compiled for a quick build.
add_compile_options(-O0)

# One program holds many test classes, and CTest runs each file's class by the file's name.
function(baize_add_tests target)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_include_directories(${target} PRIVATE .)
    target_link_libraries(${target} PRIVATE baize_play Qt6::Test)
    target_compile_definitions(${target} PRIVATE
        BAIZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BAIZE_BUILD_DIR="${PROJECT_BINARY_DIR}"
        BAIZE_CMAKE="${CMAKE_COMMAND}" BAIZE_GENERATOR="${CMAKE_GENERATOR}")
    target_precompile_headers(${target} PRIVATE <Eigen/Core> <Eigen/Geometry> <QTest> <fmt/format.h> <nlohmann/json.hpp>)
    add_dependencies(${target} baize_models)
    foreach(source IN LISTS ARGN)
        if(source MATCHES "test_([a-z_]+)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 900 LABELS ${target})
        endif()
    endforeach()
endfunction()

add_subdirectory(plugins/faulty)

file(GLOB headless CONFIGURE_DEPENDS physics/*.cpp plugins/*.cpp app/files/*.cpp app/cli/*.cpp app/game/*.cpp app/play/*.cpp)
baize_add_tests(engine_tests support/bout.cpp support/engine_main.cpp support/fixtures.cpp support/registry.cpp ${headless})
add_dependencies(engine_tests baize-sim faulty_plugins)
baize_lint_batch(engine_tests)
