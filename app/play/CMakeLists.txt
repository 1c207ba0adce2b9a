set(CMAKE_AUTOMOC ON)
baize_add_layer(PUBLIC baize_ai baize_files baize_host Qt6::Sql Qt6::Concurrent)
