add_library(baize_plugin INTERFACE)
add_library(Baize::plugin ALIAS baize_plugin)
set_target_properties(baize_plugin PROPERTIES EXPORT_NAME plugin)
target_include_directories(baize_plugin INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:include>
)
target_link_libraries(baize_plugin INTERFACE baize_physics Qt6::Core)
include(BaizeModel.cmake)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(BaizeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS baize_plugin EXPORT BaizeTargets)
install(DIRECTORY include/ DESTINATION include)
install(EXPORT BaizeTargets NAMESPACE Baize:: DESTINATION lib/cmake/Baize)
install(FILES BaizeConfig.cmake BaizeModel.cmake entry.cpp.in ${CMAKE_CURRENT_BINARY_DIR}/BaizeConfigVersion.cmake
    DESTINATION lib/cmake/Baize)
