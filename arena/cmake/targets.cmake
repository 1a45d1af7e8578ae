# How the project's own targets are built.

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
endif()
# Parsing the standard headers once for each folder, not each file, makes a first build several times quicker.
option(CMAKE_UNITY_BUILD "Compile each folder as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# An installed arena still finds the libraries that the build found outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# A switch that lacks a case is always an error: that is how a new event finds the code that must handle it.
add_compile_options(-Wall -Wextra -Wconversion -Werror=switch $<$<BOOL:${TANKYARD_WERROR}>:-Werror>)

# The helper programs and the samples, laid out as under libexec/tankyard in an installation.
set(TANKYARD_LIBEXEC "${PROJECT_BINARY_DIR}/libexec/tankyard")

# For all but plugins and the sandboxed process, where the sanitizers' run time cannot work.
add_library(tankyard_sanitizers INTERFACE)
if(TANKYARD_SANITIZE STREQUAL "thread")
    target_compile_options(tankyard_sanitizers INTERFACE -fsanitize=thread)
    target_link_options(tankyard_sanitizers INTERFACE -fsanitize=thread)
elseif(TANKYARD_SANITIZE)
    target_compile_options(tankyard_sanitizers INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(tankyard_sanitizers INTERFACE -fsanitize=address,undefined)
endif()
if(TANKYARD_FUZZ)
    target_compile_options(tankyard_sanitizers INTERFACE -fsanitize=fuzzer-no-link)
endif()

# tankyard_keep_fast(TARGET): CI's sanitized build is unoptimised, to compile quickly, but for the targets in
# which battles spend their time.
function(tankyard_keep_fast target)
    if(TANKYARD_SANITIZE)
        target_compile_options(${target} PRIVATE -O1)
    endif()
endfunction()

# tankyard_add_folders(TARGET FOLDER...) adds each folder's sources, as one unity file.
function(tankyard_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# tankyard_add_part(NAME [FOLDERS FOLDER...] [PUBLIC LIBRARY...] [PRIVATE LIBRARY...]) makes the library
# arena_NAME from the sources in those folders, or else in the current one.
function(tankyard_add_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "FOLDERS;PUBLIC;PRIVATE")
    if(NOT part_FOLDERS)
        set(part_FOLDERS .)
    endif()
    add_library(arena_${name} STATIC)
    set_property(GLOBAL APPEND PROPERTY TANKYARD_PARTS arena_${name})
    tankyard_add_folders(arena_${name} ${part_FOLDERS})
    target_include_directories(arena_${name} PUBLIC "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..")
    target_link_libraries(arena_${name}
        PUBLIC tankyard::sdk tankyard_sanitizers ${part_PUBLIC} PRIVATE ${part_PRIVATE})
endfunction()
