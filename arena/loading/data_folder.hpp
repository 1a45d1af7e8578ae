// NAME.data, the one folder that a bot may read.
#pragma once

#include <filesystem>
#include <string>

namespace tankyard::arena {

/// Beside the bot, or inside a bot's folder; empty if there is none. Unless the bot is `trusted`, InputError
/// for a link, which could open any folder to it.
std::filesystem::path find_data_folder(const std::filesystem::path& bot, bool trusted);

/// Covers every file's name and bytes. InputError beyond 10,000 files or 256 MiB.
std::string hash_data_folder(const std::filesystem::path& folder);

}  // namespace tankyard::arena
