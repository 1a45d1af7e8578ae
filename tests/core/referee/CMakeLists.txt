find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

tankyard_add_unit_tests(referee arena_referee)

add_executable(trace-check trace_check.cpp)
target_compile_options(trace-check PRIVATE -O1)
target_link_libraries(trace-check PRIVATE arena_referee nlohmann_json::nlohmann_json ZLIB::ZLIB)

add_executable(missile-rates missile_rates.cpp)
target_link_libraries(missile-rates PRIVATE arena_referee)
set_target_properties(trace-check missile-rates PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# It replaces operator new, so it is a program of its own.
add_executable(referee_allocations allocations.cpp)
target_compile_options(referee_allocations PRIVATE -O0)
target_link_libraries(referee_allocations PRIVATE arena_referee)
add_test(NAME referee_allocations COMMAND referee_allocations)

tankyard_add_script_tests()
