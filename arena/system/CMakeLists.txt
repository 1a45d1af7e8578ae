find_package(spdlog REQUIRED)
tankyard_add_part(system PUBLIC arena_support fmt::fmt Threads::Threads PRIVATE spdlog::spdlog)
