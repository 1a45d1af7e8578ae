find_package(spdlog REQUIRED)
find_package(fmt REQUIRED)
tankyard_add_part(support PUBLIC fmt::fmt PRIVATE spdlog::spdlog)
