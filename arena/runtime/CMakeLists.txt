find_package(Boost 1.70 REQUIRED CONFIG)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

add_library(plugin_loader INTERFACE)
target_compile_definitions(plugin_loader INTERFACE BOOST_DLL_USE_STD_FS)
target_link_libraries(plugin_loader INTERFACE Boost::headers PkgConfig::seccomp ${CMAKE_DL_LIBS})

include(../cmake/pugixml_place.cmake)

tankyard_add_part(runtime FOLDERS . native sandbox PUBLIC arena_protocol arena_system PRIVATE plugin_loader pugixml_place)

# Compiled again, and not linked, since sanitizers cannot work in it.
file(GLOB sandbox_sources CONFIGURE_DEPENDS sandbox_program/*.cpp sandbox/*_confinement.cpp)
add_executable(tankyard-sandbox ${sandbox_sources} ../system/descriptor.cpp
    native/captured_output.cpp native/libc_state.cpp native/loaded_bot.cpp)
target_include_directories(tankyard-sandbox PRIVATE "${PROJECT_SOURCE_DIR}/arena")
target_link_libraries(tankyard-sandbox PRIVATE tankyard::sdk plugin_loader pugixml_place)
set_target_properties(tankyard-sandbox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")

add_subdirectory(tree_bot)
