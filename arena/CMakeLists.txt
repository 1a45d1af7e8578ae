find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

foreach(part tree_bot support referee host replay match ranking tournament window cli)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt" AND (TANKYARD_WINDOW OR NOT part STREQUAL window))
        add_subdirectory(${part})
    endif()
endforeach()
