find_package(Boost 1.70 REQUIRED CONFIG)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

add_library(plugin_loader INTERFACE)
target_compile_definitions(plugin_loader INTERFACE BOOST_DLL_USE_STD_FS)
target_link_libraries(plugin_loader INTERFACE Boost::headers PkgConfig::seccomp ${CMAKE_DL_LIBS})

tankyard_add_part(host PUBLIC arena_referee arena_support Threads::Threads
    PRIVATE plugin_loader tankyard::xml)

file(GLOB sandbox_sources CONFIGURE_DEPENDS sandbox/*.cpp)
add_executable(tankyard-sandbox ${sandbox_sources} descriptor.cpp libc_state.cpp loaded_bot.cpp)
target_include_directories(tankyard-sandbox PRIVATE "${PROJECT_SOURCE_DIR}/arena")
target_link_libraries(tankyard-sandbox PRIVATE tankyard::sdk plugin_loader)
set_target_properties(tankyard-sandbox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")
add_dependencies(arena_host tankyard-sandbox)

# A build folder is laid out as an installation is, so the arena finds the SDK in the same way in both.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/sdk/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)
