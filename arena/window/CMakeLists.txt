tankyard_add_part(window FOLDERS . ui backend playback sound field panels show setup pages
    PUBLIC arena_scene arena_tournament Threads::Threads
    PRIVATE window_libraries)
include(sample_descriptions.cmake)
target_include_directories(arena_window PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
if(NOT TANKYARD_SANITIZE)
    target_compile_options(arena_window PRIVATE -O1)
endif()
# Xlib's macros (None, Status, Bool) would break every file after it.
set_source_files_properties(backend/display_check.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The commands load it as a module, which holds none of the other parts: it finds them in the program.
set_target_properties(arena_window PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(window_module MODULE $<TARGET_OBJECTS:arena_window>)
target_link_libraries(window_module PRIVATE window_libraries fmt::fmt Threads::Threads tankyard_sanitizers)
set_target_properties(window_module PROPERTIES
    PREFIX "" OUTPUT_NAME window LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")
