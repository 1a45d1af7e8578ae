tankyard_add_script_tests()
