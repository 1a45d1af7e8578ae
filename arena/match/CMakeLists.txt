tankyard_add_part(match PUBLIC arena_host)
tankyard_keep_fast(arena_match)

add_executable(tankyard-worker worker/main.cpp)
target_link_libraries(tankyard-worker PRIVATE arena_match)
set_target_properties(tankyard-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")

# All that playing a battle starts or loads. Programs that play depend on this.
add_custom_target(arena_runtime)
add_dependencies(arena_runtime tankyard-worker tankyard-sandbox sample_bots tree_bot)
