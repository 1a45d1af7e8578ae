tankyard_add_script_tests()
set_tests_properties(test_pages PROPERTIES LABELS "script;slow")
