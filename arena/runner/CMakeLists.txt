tankyard_add_part(runner FOLDERS . job driver trusted repeats PUBLIC arena_course arena_replay)
tankyard_keep_fast(arena_runner)

add_executable(tankyard-worker worker/main.cpp)
target_link_libraries(tankyard-worker PRIVATE arena_runner)
set_target_properties(tankyard-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")

# All that playing a battle starts or loads. Programs that play depend on this.
add_custom_target(arena_helpers)
add_dependencies(arena_helpers tankyard-worker tankyard-sandbox sample_bots tree_bot)
