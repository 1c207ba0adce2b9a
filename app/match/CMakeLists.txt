baize_add_layer(PUBLIC baize_rules baize_host)
