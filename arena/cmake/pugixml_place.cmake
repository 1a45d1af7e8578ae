# The target pugixml_place tells the arena where pugixml was found, so that bots which load XML can be compiled
# against it and the sandbox can let them load it.
find_package(pugixml REQUIRED)

# Its versions name the real library differently, and make the other names interfaces to it.
foreach(name pugixml::shared pugixml::static pugixml::pugixml pugixml)
    if(TARGET ${name})
        get_target_property(type ${name} TYPE)
        if(NOT type STREQUAL "INTERFACE_LIBRARY")
            get_target_property(pugixml_library ${name} LOCATION)
            get_target_property(pugixml_headers ${name} INTERFACE_INCLUDE_DIRECTORIES)
            break()
        endif()
    endif()
endforeach()
list(GET pugixml_headers 0 pugixml_headers)
file(REAL_PATH "${pugixml_headers}" pugixml_headers)

add_library(pugixml_place INTERFACE)
target_compile_definitions(pugixml_place INTERFACE
    TANKYARD_PUGIXML_HEADERS="${pugixml_headers}" TANKYARD_PUGIXML_LIBRARY="${pugixml_library}")
