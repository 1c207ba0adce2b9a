add_subdirectory(api)
add_subdirectory(host)
add_subdirectory(checks)
add_subdirectory(models)

install(DIRECTORY example/ DESTINATION share/baize/example-plugin)
