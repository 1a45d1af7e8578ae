tankyard_add_script_tests()
set_tests_properties(test_new test_package PROPERTIES LABELS "script;slow")
