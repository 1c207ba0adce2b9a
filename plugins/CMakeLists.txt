add_subdirectory(api)
add_subdirectory(host)
add_subdirectory(models)
