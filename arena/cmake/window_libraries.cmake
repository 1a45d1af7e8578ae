# Makes the target window_libraries, if all of them are installed. Otherwise it says which are not, and stops
# only if TANKYARD_WINDOW is ON.
set(missing "")

find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(libraries SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 QUIET COMPONENTS graphics audio)
    set(libraries sfml-graphics sfml-audio)
endif()
if(NOT SFML_FOUND)
    list(APPEND missing "SFML (2.5 to 3)")
endif()

foreach(name imgui stb fontconfig fribidi gl x11)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET ${name})
    list(APPEND libraries PkgConfig::${name})
    if(NOT ${name}_FOUND)
        list(APPEND missing ${name})
    endif()
endforeach()

list(JOIN missing ", " missing)
if(NOT missing)
    add_library(window_libraries INTERFACE)
    target_link_libraries(window_libraries INTERFACE ${libraries})
elseif(TANKYARD_WINDOW STREQUAL "AUTO")
    message(WARNING "Building Tankyard without its window, as these libraries are missing: ${missing}. "
        "To add the window later, install them and run: cmake ${PROJECT_BINARY_DIR}")
else()
    message(FATAL_ERROR "The window needs these libraries: ${missing}. "
        "Install them, or set TANKYARD_WINDOW to OFF.")
endif()
