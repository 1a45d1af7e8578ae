if(TARGET arena_window)
    tankyard_add_unit_tests(window arena_window)
    tankyard_add_script_tests()

    add_executable(frame_benchmark frame_benchmark.cpp)
    target_link_libraries(frame_benchmark PRIVATE arena_window)
    set_target_properties(frame_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
