# The referee and the protocol need nothing but the SDK.
tankyard_add_part(referee FOLDERS referee)
tankyard_keep_fast(arena_referee)

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
tankyard_add_part(replay FOLDERS replay PUBLIC arena_referee arena_support PRIVATE PkgConfig::zstd)

tankyard_add_part(scene FOLDERS scene PUBLIC arena_replay)
