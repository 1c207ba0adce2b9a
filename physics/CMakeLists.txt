file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(baize_physics SHARED ${sources})
add_library(Baize::physics ALIAS baize_physics)
target_include_directories(baize_physics PRIVATE src)
target_compile_features(baize_physics PUBLIC cxx_std_20)
# None of these changes a result. The first lets a square root be one instruction. The others shorten calls, and
# let GCC inline all of Eigen's small functions, which it otherwise stops doing part of the way through a file.
set(fast -fno-math-errno -fno-plt -fno-semantic-interposition)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND fast --param=max-inline-insns-single=1000 --param=max-inline-insns-auto=100 --param=inline-unit-growth=400
        --param=large-function-growth=1000)
endif()
# A build of no type, as for the sanitizers, leaves the rest unoptimised. The engine would then be too slow to test.
list(APPEND fast $<$<CONFIG:None>:-O1>)
set(BAIZE_FAST_OPTIONS ${fast} PARENT_SCOPE)
target_compile_options(baize_physics PRIVATE ${fast})
if(BAIZE_ASSERTIONS)
    # Eigen's own checks stay off, since they would make the tests several times slower.
    target_compile_options(baize_physics PRIVATE -UNDEBUG -DEIGEN_NO_DEBUG)
endif()
target_link_libraries(baize_physics PUBLIC Eigen3::Eigen)
set_target_properties(baize_physics PROPERTIES UNITY_BUILD ${BAIZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)

include(GenerateExportHeader)
generate_export_header(baize_physics BASE_NAME BAIZE EXPORT_FILE_NAME include/baize/physics/export.h)
target_include_directories(baize_physics PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>
    $<INSTALL_INTERFACE:include>
)
baize_lint_batch(baize_physics)

baize_install_library(baize_physics physics)
# The headers that are left out serve only Baize's own programs, so they are no promise.
install(DIRECTORY include/ ${CMAKE_CURRENT_BINARY_DIR}/include/ DESTINATION include
    PATTERN processor.h EXCLUDE PATTERN profile.h EXCLUDE PATTERN recorded_legs.h EXCLUDE PATTERN stroke_preview.h EXCLUDE
    PATTERN scratch.h EXCLUDE PATTERN table_plan.h EXCLUDE)
