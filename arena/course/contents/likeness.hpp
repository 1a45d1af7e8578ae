// Recognises copies: of another entry, of a sample or of a template.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "loading/entries/entries.hpp"

namespace tankyard::arena {

/// The same for sources or trees that differ only in comments, spacing, and the bot's own name and package.
/// For any other file, that of its bytes.
std::string fingerprint_of(const std::filesystem::path& file);

/// "sample" or "template" if the file is a copy of one, Tankyard's or Robocode's; otherwise empty.
std::string stock_kind_of(const std::filesystem::path& file);

/// By a class's or team's name, with its package.
bool is_robocodes_sample(const std::string& name);

/// Sets the flags of the prepared entries that were handed in.
void flag_entries(std::vector<Entry>& entries);

}  // namespace tankyard::arena
