find_package(ZLIB REQUIRED)
tankyard_add_part(web PUBLIC arena_scene PRIVATE ZLIB::ZLIB)

# The pages' files become string constants, so that the program needs nothing beside it.
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.html *.css *.js *.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${web_files})
set(web_file_list "")
foreach(name IN LISTS web_files)
    file(READ "${name}" text)
    string(APPEND web_file_list "{\"${name}\", R\"web(${text})web\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/web_files.inc @ONLY CONTENT "@web_file_list@")
target_include_directories(arena_web SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
