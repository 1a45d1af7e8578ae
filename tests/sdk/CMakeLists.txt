tankyard_add_unit_tests(sdk)

file(ARCHIVE_EXTRACT INPUT "${CMAKE_CURRENT_SOURCE_DIR}/tracks/tracks.tar.xz"
    DESTINATION "${PROJECT_BINARY_DIR}/tracks")
add_executable(track-table tracks/track_table.cpp)
target_link_libraries(track-table PRIVATE tankyard::sdk)
tankyard_keep_fast(track-table)
set_target_properties(track-table PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

tankyard_add_bot(sdk_probe sdk_probe.cpp)

tankyard_add_script_tests()
set_tests_properties(test_libcxx PROPERTIES LABELS "script;slow")

add_subdirectory(rig)
