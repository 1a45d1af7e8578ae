# Against the frozen header alone.
add_library(veteran MODULE abi-1/veteran.c)
target_include_directories(veteran PRIVATE abi-1)
target_compile_options(veteran PRIVATE -ffp-contract=off)
set_target_properties(veteran PROPERTIES PREFIX "")

tankyard_add_bot(old_hand sdk-1/old_hand.cpp)
target_compile_options(old_hand PRIVATE -O0)
tankyard_add_script_tests()
