# tankyard_add_bot(NAME SOURCE...) makes the target NAME, which builds the plugin NAME.so.
# The folder NAME.data, if there is one beside the CMakeLists.txt, is copied to the plugin on every build.
function(tankyard_add_bot name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE tankyard::sdk)
    target_link_options(${name} PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic-functions)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Woverloaded-virtual>)
    # Locals start at zero. The arena also gives GCC -flifetime-dse=1, which clangd would refuse to read here.
    if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12) OR
       (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16))
        target_compile_options(${name} PRIVATE -ftrivial-auto-var-init=zero)
    endif()

    # A glob, so that a folder which is made later is noticed.
    file(GLOB data CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${name}.data")
    if(data AND NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
        add_custom_target(${name}_data ALL VERBATIM
            COMMAND "${CMAKE_COMMAND}" -E copy_directory "${data}" "$<TARGET_FILE_DIR:${name}>/${name}.data"
            COMMENT "Copying ${name}.data to the plugin")
    endif()
endfunction()
