pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
tankyard_add_part(replay PUBLIC arena_referee arena_support PRIVATE PkgConfig::zstd)
