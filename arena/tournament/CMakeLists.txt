pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.35)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
# Not through pkg-config, which on newer Debians also demands packages that only static linking needs.
find_library(xlsxwriter_library xlsxwriter REQUIRED)

# Formats, schedules and standings need no store, threads or operating system.
tankyard_add_part(schedule FOLDERS schedule PUBLIC arena_ranking arena_referee arena_support fmt::fmt)

tankyard_add_part(tournament FOLDERS . store rerun report marking publish compare tune
    PUBLIC arena_schedule arena_challenge arena_runner arena_web Threads::Threads
    PRIVATE PkgConfig::sqlite PkgConfig::zstd nlohmann_json::nlohmann_json tankyard::xml
        "${xlsxwriter_library}")
