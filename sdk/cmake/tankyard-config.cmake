# find_package(tankyard) gives tankyard::sdk and tankyard_add_bot(), and tankyard::xml where pugixml is
# installed. Ask for COMPONENTS xml to insist on that.
include("${CMAKE_CURRENT_LIST_DIR}/tankyard-sdk-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tankyard-add-bot.cmake")
set(tankyard_sdk_FOUND TRUE)

find_package(pugixml QUIET)
set(tankyard_xml_FOUND FALSE)
if(TARGET pugixml::pugixml)
    include("${CMAKE_CURRENT_LIST_DIR}/tankyard-xml-targets.cmake")
    set(tankyard_xml_FOUND TRUE)
endif()

foreach(tankyard_component IN LISTS tankyard_FIND_COMPONENTS)
    if(tankyard_FIND_REQUIRED_${tankyard_component} AND NOT tankyard_${tankyard_component}_FOUND)
        set(tankyard_FOUND FALSE)
        set(tankyard_NOT_FOUND_MESSAGE "The component '${tankyard_component}' is missing. There are two: sdk, \
and xml, which needs pugixml (libpugixml-dev on Debian).")
    endif()
endforeach()
