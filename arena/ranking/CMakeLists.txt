tankyard_add_part(ranking)
