find_package(pugixml REQUIRED)
tankyard_add_bot(tree_bot tree_bot.cpp)
target_link_libraries(tree_bot PRIVATE tankyard::xml)
set_target_properties(tree_bot PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")
