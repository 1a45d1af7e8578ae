add_library(tankyard_sdk INTERFACE)
add_library(tankyard::sdk ALIAS tankyard_sdk)
target_include_directories(tankyard_sdk INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set_target_properties(tankyard_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(tankyard_sdk INTERFACE cxx_std_20)
# A fused multiply-add rounds once, not twice, which would make battles depend on the processor.
target_compile_options(tankyard_sdk INTERFACE -ffp-contract=off)

include(cmake/tankyard-add-bot.cmake)

# The loader for XML trees, where pugixml is installed.
find_package(pugixml QUIET)
if(TARGET pugixml::pugixml)
    add_library(tankyard_xml INTERFACE)
    add_library(tankyard::xml ALIAS tankyard_xml)
    target_link_libraries(tankyard_xml INTERFACE tankyard::sdk pugixml::pugixml)
    set_target_properties(tankyard_xml PROPERTIES EXPORT_NAME xml)
endif()
