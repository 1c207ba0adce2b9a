set(CMAKE_AUTOMOC ON)
baize_add_layer(PUBLIC baize_web Qt6::Network PRIVATE Qt6::WebSockets)
