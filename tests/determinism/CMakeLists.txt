add_subdirectory(golden EXCLUDE_FROM_ALL)
tankyard_add_script_tests()
set_tests_properties(test_compilers test_bench_hashes PROPERTIES LABELS "script;slow")

add_library(witness MODULE witness.c)
target_include_directories(witness PRIVATE ../compatibility/abi-1)
target_compile_options(witness PRIVATE -ffp-contract=off)
set_target_properties(witness PROPERTIES PREFIX "")
