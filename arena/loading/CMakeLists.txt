pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
tankyard_add_part(loading
    PUBLIC arena_runtime arena_robocode PRIVATE pugixml_place tankyard::xml PkgConfig::archive PkgConfig::utf8proc)

# A build folder is laid out as an installation is, so the arena finds the SDK in the same way in both.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/sdk/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)
