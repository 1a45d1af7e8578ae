# tankyard_add_bot(NAME SOURCE...) makes the target NAME, which builds the plugin NAME.so.
function(tankyard_add_bot name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE tankyard::sdk)
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
endfunction()
