find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui stb)
pkg_check_modules(desktop REQUIRED IMPORTED_TARGET fontconfig gl x11)
tankyard_add_part(window FOLDERS . ui backend playback field panels pages
    PUBLIC arena_scene arena_tournament Threads::Threads
    PRIVATE sfml-graphics PkgConfig::imgui PkgConfig::desktop)
target_compile_options(arena_window PRIVATE -O1)
# Xlib's macros (None, Status, Bool) would break every file after it.
set_source_files_properties(backend/display_check.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
