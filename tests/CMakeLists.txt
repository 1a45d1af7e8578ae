find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH ON)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(test_main INTERFACE)
target_include_directories(test_main INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_main INTERFACE
    TANKYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TANKYARD_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_main INTERFACE tankyard::sdk tankyard_sanitizers rapidcheck)
if(Catch2_VERSION VERSION_LESS 3)
    add_library(catch_main STATIC harness/catch_main.cpp)
    target_compile_options(catch_main PRIVATE -O0)
    target_link_libraries(catch_main PUBLIC Catch2::Catch2)
    target_link_libraries(test_main INTERFACE catch_main)
else()
    target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# tankyard_add_unit_tests(NAME LIBRARY...) makes the program NAME_tests from this folder's *_test.cpp.
function(tankyard_add_unit_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${name}_tests ${sources})
    set_property(GLOBAL APPEND PROPERTY TANKYARD_UNIT_TESTS ${name}_tests)
    # Optimising test code takes longer than it saves.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
    # Beside the arena, so that it finds the same helper programs and samples.
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS unit TIMEOUT 600)
endfunction()

# tankyard_add_script_tests([PATTERN]) registers this folder's scripts, which drive the built programs.
# By default they are test_*.py.
function(tankyard_add_script_tests)
    set(pattern test_*.py)
    if(ARGN)
        set(pattern ${ARGN})
    endif()
    file(GLOB scripts CONFIGURE_DEPENDS ${pattern})
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        add_test(NAME ${name} COMMAND Python3::Interpreter -B "${script}")
        set_tests_properties(${name} PROPERTIES LABELS script TIMEOUT 900 ENVIRONMENT
            "TANKYARD_BUILD_DIR=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/harness")
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt core/*/CMakeLists.txt)
foreach(list_file IN LISTS folders)
    cmake_path(GET list_file PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
