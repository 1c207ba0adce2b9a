baize_add_layer(PUBLIC baize_ai PRIVATE Qt6::Core)
