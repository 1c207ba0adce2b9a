include(Layers.cmake)

add_compile_options(${BAIZE_APP_OPTIONS})

foreach(layer IN LISTS BAIZE_LAYERS)
    if((BAIZE_GAME OR NOT layer STREQUAL ui) AND (BAIZE_PYTHON OR NOT layer STREQUAL python))
        add_subdirectory(${layer})
    endif()
endforeach()
