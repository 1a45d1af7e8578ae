tankyard_add_unit_tests(tournament arena_tournament)
tankyard_add_script_tests()
tankyard_add_bot(dials dials.cpp)

# Built when benchmark_scale.py asks for it.
add_executable(made-up-rumble EXCLUDE_FROM_ALL made_up_rumble.cpp)
target_link_libraries(made-up-rumble PRIVATE arena_tournament)
set_target_properties(made-up-rumble PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
