tankyard_add_script_tests()
set_tests_properties(test_missions PROPERTIES LABELS "script;slow")
