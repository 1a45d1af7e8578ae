add_subdirectory(referee)
add_subdirectory(protocol)

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
tankyard_add_part(replay FOLDERS replay PUBLIC arena_protocol fmt::fmt PRIVATE PkgConfig::zstd)

tankyard_add_part(scene FOLDERS scene csv PUBLIC arena_replay)
