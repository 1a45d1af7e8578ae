find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

foreach(part support system core robocode runtime loading course runner ranking challenge web tournament)
    add_subdirectory(${part})
endforeach()
if(TANKYARD_WINDOW)
    include(cmake/window_libraries.cmake)
endif()
if(TARGET window_libraries)
    add_subdirectory(window)
endif()
add_subdirectory(cli)
add_subdirectory(python/server)

# Pairing a point's two doubles in one register makes loads wait on the separate stores before them.
foreach(part referee protocol)
    target_compile_options(arena_${part} PRIVATE -fno-tree-slp-vectorize)
endforeach()
