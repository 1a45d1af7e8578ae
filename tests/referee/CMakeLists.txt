find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

tankyard_add_unit_tests(referee arena_referee)

add_executable(trace-check trace_check.cpp)
target_compile_options(trace-check PRIVATE -O1)
target_link_libraries(trace-check PRIVATE arena_referee nlohmann_json::nlohmann_json ZLIB::ZLIB)
set_target_properties(trace-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

tankyard_add_script_tests()
