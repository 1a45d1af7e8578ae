add_subdirectory(referee)
add_subdirectory(protocol)

tankyard_add_part(rule_text FOLDERS rule_text PUBLIC arena_referee arena_support fmt::fmt)

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
tankyard_add_part(replay FOLDERS replay PUBLIC arena_protocol fmt::fmt PRIVATE PkgConfig::zstd)

tankyard_add_part(scene FOLDERS scene csv PUBLIC arena_replay)
