baize_add_layer(PUBLIC baize_play)

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
list(FILTER page EXCLUDE REGEX "/types\\.js$") # only the type checker reads it
set(icon ${PROJECT_SOURCE_DIR}/assets/icons/baize.svg)
set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS icon.svg)
qt_add_resources(baize_web page PREFIX /baize/page BASE ${CMAKE_CURRENT_SOURCE_DIR}/page FILES ${page} ${icon})
