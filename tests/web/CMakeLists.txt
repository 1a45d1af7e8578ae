tankyard_add_script_tests()
set_tests_properties(test_pages test_viewer PROPERTIES LABELS "script;slow")
