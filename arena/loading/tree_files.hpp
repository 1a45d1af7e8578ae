// A sandboxed tree bot cannot read its own XML, so the arena reads it for it.
#pragma once

#include "loading/entrant.hpp"

namespace tankyard::arena {

/// The tree's file, then all that it includes, each named by its path from the tree's folder. InputError if
/// one is missing, is not a tree's XML or lies outside that folder, or if they are too many or too large.
std::vector<NamedText> gather_tree_files(const std::filesystem::path& tree);

/// Groot2's list of the files of a tree.
bool is_tree_project(const std::filesystem::path& file);

}  // namespace tankyard::arena
