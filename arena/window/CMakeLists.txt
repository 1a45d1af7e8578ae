tankyard_add_part(window FOLDERS . ui backend playback sound field panels show setup pages
    PUBLIC arena_scene arena_tournament Threads::Threads
    PRIVATE window_libraries)
include(sample_descriptions.cmake)
target_include_directories(arena_window PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(arena_window PRIVATE -O1)
# Xlib's macros (None, Status, Bool) would break every file after it.
set_source_files_properties(backend/display_check.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
