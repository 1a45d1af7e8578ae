tankyard_add_part(protocol FOLDERS . ../notes PUBLIC arena_referee arena_support)
tankyard_keep_fast(arena_protocol)
