include(CMakeFindDependencyMacro)
find_dependency(Eigen3 NO_MODULE)
find_package(Qt6 6.4 QUIET COMPONENTS Core) # only a plugin needs its headers

include(${CMAKE_CURRENT_LIST_DIR}/BaizeTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/BaizeModel.cmake)
