tankyard_add_part(window FOLDERS . ui backend playback field panels pages
    PUBLIC arena_scene arena_tournament Threads::Threads
    PRIVATE window_libraries)
target_compile_options(arena_window PRIVATE -O1)
# Xlib's macros (None, Status, Bool) would break every file after it.
set_source_files_properties(backend/display_check.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
