set(CMAKE_AUTOMOC ON)
baize_add_layer(PUBLIC baize_host)
