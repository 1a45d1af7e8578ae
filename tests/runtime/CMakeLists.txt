foreach(name zoo globals printer)
    add_library(${name} MODULE zoo/${name}.cpp)
    target_link_libraries(${name} PRIVATE tankyard::sdk)
    target_compile_options(${name} PRIVATE -O0 -g1)
    set_target_properties(${name} PROPERTIES PREFIX "")
endforeach()
tankyard_add_bot(plain zoo/plain.c)
set_target_properties(plain PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

add_executable(without_landlock zoo/without_landlock.c)
target_link_libraries(without_landlock PRIVATE plugin_loader)

tankyard_add_script_tests()
tankyard_add_unit_tests(runtime arena_runtime)
