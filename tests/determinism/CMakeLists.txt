add_subdirectory(golden EXCLUDE_FROM_ALL)
tankyard_add_script_tests()
set_tests_properties(test_compilers PROPERTIES LABELS "script;slow")
