find_package(fmt REQUIRED)
tankyard_add_part(support PUBLIC fmt::fmt)
