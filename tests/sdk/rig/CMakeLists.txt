# A program of its own: the SDK and the referee each have a Tank.
tankyard_add_unit_tests(rig arena_referee)
