find_package(pugixml REQUIRED)
tankyard_add_bot(tree_bot tree_bot.cpp)
target_link_libraries(tree_bot PRIVATE tankyard::xml)
set_target_properties(tree_bot PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${TANKYARD_LIBEXEC}")
# Most of it loads XML. At -O2 it would hold up the first build, for no gain that a battle shows.
target_compile_options(tree_bot PRIVATE $<$<CONFIG:Release>:-O1>)
