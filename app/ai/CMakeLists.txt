baize_add_layer(PUBLIC baize_match PRIVATE Qt6::Concurrent)
