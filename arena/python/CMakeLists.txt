# The Python package, as scikit-build-core builds it: the extension module, and an arena to go with it.
cmake_minimum_required(VERSION 3.21)
project(tankyard_python LANGUAGES CXX)

set(TANKYARD_BUILD "" CACHE PATH "A configured build folder of this checkout, whose arena to use rather than compile another")
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_native NB_STATIC NB_SUPPRESS_WARNINGS module/module.cpp)
target_include_directories(_native PRIVATE "${root}/arena" "${root}/sdk/include")
target_compile_features(_native PRIVATE cxx_std_20)
target_compile_options(_native PRIVATE -ffp-contract=off -O2 -Wall -Wextra -Wconversion)
install(TARGETS _native LIBRARY DESTINATION .)

# The arena is a project of its own, so that it is compiled as ever, and against the system's libraries rather than
# those of the Python environment.
set(arena "${TANKYARD_BUILD}")
if(NOT arena)
    set(arena "${CMAKE_CURRENT_BINARY_DIR}/arena")
    set(TANKYARD_WINDOW OFF CACHE STRING "Whether the package's arena has the window")
    execute_process(RESULT_VARIABLE failed
        COMMAND "${CMAKE_COMMAND}" -S "${root}" -B "${arena}" -G "${CMAKE_GENERATOR}"
            "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
            "-DTANKYARD_WINDOW=${TANKYARD_WINDOW}")
    if(failed)
        message(FATAL_ERROR "The arena needs the libraries that docs/installing.md lists. On Debian or Ubuntu, "
            "`TANKYARD_WINDOW=OFF arena/run --version` in a checkout installs them.")
    endif()
endif()
add_custom_target(arena ALL USES_TERMINAL VERBATIM
    COMMAND "${CMAKE_COMMAND}" --build "${arena}" --target tankyard tankyard-env)
install(CODE "foreach(component Unspecified python)
    execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET COMMAND \"${CMAKE_COMMAND}\" --install \"${arena}\"
        --component \${component} --prefix \"\${CMAKE_INSTALL_PREFIX}/_arena\")
endforeach()")
