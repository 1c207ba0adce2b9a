file(GLOB_RECURSE views RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.qml)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/icons/*.svg)
set_source_files_properties(controls/Theme.qml controls/Tips.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW) # a view in a subfolder sees the whole module
endif()
qt_add_library(baize_qml STATIC)
set_target_properties(baize_qml PROPERTIES AUTOMOC ON)
qt_add_qml_module(baize_qml
    URI Baize
    VERSION 1.0
    RESOURCE_PREFIX /qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Baize
    DEPENDENCIES QtQuick QtQuick3D Baize.Models
    NO_CACHEGEN # compiling the QML ahead of time adds minutes to a build, and saves little at start-up
    QML_FILES ${views}
)
include(scene/shaders/Shaders.cmake)
qt_add_resources(baize_qml icons PREFIX /baize BASE ${PROJECT_SOURCE_DIR}/assets FILES ${icons})
target_link_libraries(baize_qml PRIVATE baize_ui)
