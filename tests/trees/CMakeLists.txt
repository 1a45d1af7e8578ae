tankyard_add_unit_tests(trees tankyard::xml)
tankyard_add_script_tests()
set_tests_properties(test_tree_docs PROPERTIES LABELS "script;slow")

# It replaces operator new, so it is a program of its own.
add_executable(tree_allocations allocations.cpp)
target_compile_options(tree_allocations PRIVATE -O0)
target_compile_definitions(tree_allocations PRIVATE TANKYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tree_allocations PRIVATE tankyard::xml)
add_test(NAME tree_allocations COMMAND tree_allocations)

add_executable(tree-bench tick_benchmark.cpp)
target_link_libraries(tree-bench PRIVATE tankyard::sdk)
set_target_properties(tree-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
