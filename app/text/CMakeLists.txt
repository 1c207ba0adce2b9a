baize_add_layer(PUBLIC baize_ai baize_analysis PRIVATE Qt6::Core)
