baize_add_layer(PUBLIC baize_jobs baize_setup Qt6::Sql)
