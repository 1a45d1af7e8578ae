# The Python package's server. It needs no Python, and is built only when it is asked for.
find_package(nlohmann_json REQUIRED)

add_executable(tankyard-env EXCLUDE_FROM_ALL)
tankyard_add_folders(tankyard-env .)
target_link_libraries(tankyard-env PRIVATE arena_arguments nlohmann_json::nlohmann_json)
target_compile_options(tankyard-env PRIVATE -fno-tree-slp-vectorize)
set_target_properties(tankyard-env PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(tankyard-env arena_helpers)

# This code is not hot, and is slow to optimise.
set(cold_sources main.cpp messages.cpp)
set_source_files_properties(${cold_sources} PROPERTIES UNITY_GROUP cold)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/tankyard-env.dir/Unity/unity_cold_cxx.cxx"
    PROPERTIES COMPILE_OPTIONS -O0)

install(TARGETS tankyard-env RUNTIME DESTINATION bin COMPONENT python EXCLUDE_FROM_ALL)
