add_library(baize_physics SHARED
    src/boundary.cpp
    src/boundary_search.cpp
    src/cluster.cpp
    src/impulse.cpp
    src/models.cpp
    src/motion.cpp
    src/neighbours.cpp
    src/parting.cpp
    src/profile.cpp
    src/replay.cpp
    src/schedule.cpp
    src/simulator.cpp
    src/table_presets.cpp
)
add_library(Baize::physics ALIAS baize_physics)
set_target_properties(baize_physics PROPERTIES EXPORT_NAME physics VERSION ${PROJECT_VERSION} SOVERSION 1)
target_compile_features(baize_physics PUBLIC cxx_std_20)
# Changes no result: it only lets a square root be one instruction.
target_compile_options(baize_physics PRIVATE -fno-math-errno)
target_link_libraries(baize_physics PUBLIC Eigen3::Eigen)
target_precompile_headers(baize_physics PRIVATE <Eigen/Core> <Eigen/Geometry> <map> <memory> <span>)

include(GenerateExportHeader)
generate_export_header(baize_physics BASE_NAME BAIZE EXPORT_FILE_NAME include/baize/physics/export.h)
target_include_directories(baize_physics PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>
    $<INSTALL_INTERFACE:include>
)
baize_lint_batch(baize_physics)

install(TARGETS baize_physics EXPORT BaizeTargets LIBRARY DESTINATION lib)
install(DIRECTORY include/ ${CMAKE_CURRENT_BINARY_DIR}/include/ DESTINATION include)
