add_subdirectory(api)
add_subdirectory(host)
add_subdirectory(checks)
add_subdirectory(models)
