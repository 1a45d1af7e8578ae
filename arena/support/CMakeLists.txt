tankyard_add_part(support)
