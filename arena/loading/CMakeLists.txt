pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
tankyard_add_part(loading FOLDERS . compiling robots entries
    PUBLIC arena_runtime arena_robocode PRIVATE pugixml_place tankyard::xml PkgConfig::archive)

# A build folder is laid out as an installation is, so the arena finds the SDK in the same way in both.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/sdk/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)
