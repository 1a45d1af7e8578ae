pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
tankyard_add_part(course PUBLIC arena_loading PRIVATE PkgConfig::utf8proc)
