baize_add_layer(PUBLIC baize_coach baize_analysis PRIVATE Qt6::Core)
