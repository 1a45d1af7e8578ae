tankyard_add_part(referee)
