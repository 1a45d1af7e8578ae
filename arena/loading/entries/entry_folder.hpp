// The entries of a DIR: a folder or a zip, as a teacher collects it or a course's site gives it out.
#pragma once

#include "loading/entries/handed_in.hpp"

namespace tankyard::arena {

/// Whether a tournament looks for entries in it.
bool may_hold_entries(const std::filesystem::path& path);

/// One for each bot, student, and file that was meant as an entry. One that turns out to be a single bot
/// gives that. InputError if it cannot be read, or unpacks to too much.
std::vector<FoundEntry> find_entries(const std::filesystem::path& folder_or_zip);

}  // namespace tankyard::arena
