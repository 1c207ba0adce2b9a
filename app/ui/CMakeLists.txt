find_package(OpenGL REQUIRED)
find_path(QRENCODE_INCLUDE_DIR qrencode.h REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)
set(CMAKE_AUTOMOC ON)

file(GLOB sources CONFIGURE_DEPENDS */*.h */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|speaker|no_speaker)\\.cpp$")
if(Qt6Multimedia_FOUND)
    list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/sound/speaker.cpp)
else()
    message(WARNING "This Qt has no Multimedia module, so the game will be silent.")
    list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/sound/no_speaker.cpp)
endif()
qt_add_library(baize_ui STATIC)
qt_add_qml_module(baize_ui
    URI Baize.Models
    VERSION 1.0
    RESOURCE_PREFIX /qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Baize/Models
    DEPENDENCIES QtQuick QtQuick3D
    SOURCES ${sources}
)
# Qt's generated type registration includes each header by its bare name, so no two here may share one.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(baize_ui PRIVATE ${folders})
target_include_directories(baize_ui SYSTEM PRIVATE ${QRENCODE_INCLUDE_DIR})
target_link_libraries(baize_ui
    PUBLIC baize_server Qt6::Quick Qt6::Quick3D
    PRIVATE baize_checks ${QRENCODE_LIBRARY} OpenGL::GLU Qt6::QuickControls2 $<TARGET_NAME_IF_EXISTS:Qt6::Multimedia>)
target_precompile_headers(baize_ui PRIVATE
    <Eigen/Core> <Eigen/Geometry> <QPainter> <QQuick3DGeometry> <QQuickItem> <QVariantAnimation> <QtQml/qqml.h>
    <fmt/format.h> <random> <tl/expected.hpp>)
# Two or three batches, so that a second core has work too.
set_target_properties(baize_ui PROPERTIES UNITY_BUILD ${BAIZE_UNITY} UNITY_BUILD_BATCH_SIZE 28)
foreach(folder IN LISTS folders)
    baize_check_order(baize_ui ${folder} "${BAIZE_UI_LAYERS}" ui/)
endforeach()
baize_lint_batch(baize_ui)

add_executable(baize shell/main.cpp)
set_target_properties(baize PROPERTIES AUTOMOC OFF)
target_compile_definitions(baize PRIVATE BAIZE_VERSION="${PROJECT_VERSION}")
target_compile_options(baize PRIVATE $<$<CONFIG:Release>:-O0>) # it only reads the command line
target_link_libraries(baize PRIVATE baize_ui baize_uiplugin baize_qmlplugin CLI11::CLI11)
add_dependencies(baize baize_models)
baize_lint_batch(baize)
install(TARGETS baize)
