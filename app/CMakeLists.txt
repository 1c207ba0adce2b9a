# Nothing here gains from more than -O2, and it builds faster.
add_compile_options($<$<CONFIG:Release>:-O2>)

add_subdirectory(game)
add_subdirectory(ai)
add_subdirectory(analysis)
add_subdirectory(files)
add_subdirectory(fit)
add_subdirectory(play)
add_subdirectory(cli)
if(BAIZE_GAME)
    add_subdirectory(ui)
endif()
