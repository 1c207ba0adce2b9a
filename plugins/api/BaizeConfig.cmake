include(CMakeFindDependencyMacro)
find_dependency(Eigen3 NO_MODULE)
find_dependency(Qt6 6.4 COMPONENTS Core)

include(${CMAKE_CURRENT_LIST_DIR}/BaizeTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/BaizeModel.cmake)
