find_package(nlohmann_json REQUIRED)

add_executable(tankyard)
tankyard_add_folders(tankyard . commands flags terminal)
target_link_libraries(tankyard PRIVATE tankyard::xml nlohmann_json::nlohmann_json)
target_link_libraries(tankyard PRIVATE arena_tournament arena_web $<TARGET_NAME_IF_EXISTS:arena_window>)
# Nothing here is hot, and the libraries above are slow to optimise.
target_compile_options(tankyard PRIVATE -O0)
target_compile_definitions(tankyard PRIVATE
    TANKYARD_VERSION="${PROJECT_VERSION}" TANKYARD_WINDOW=$<TARGET_EXISTS:arena_window>)
set_target_properties(tankyard PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(tankyard arena_helpers)
