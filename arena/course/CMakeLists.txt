pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_library(csv_library csv REQUIRED)
tankyard_add_part(course FOLDERS . roster contents PUBLIC arena_loading PRIVATE PkgConfig::utf8proc "${csv_library}")

# As in an installation, where copies of the samples are recognised by their sources.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/tankyard")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/bots" "${PROJECT_BINARY_DIR}/share/tankyard/bots" SYMBOLIC)
