// The template for a new bot.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tankyard::arena {

/// Makes a folder with a bot that is named after it, a test and a CMakeLists.txt. Gives the bot's source.
/// InputError if the name will not do, or the folder holds anything.
std::filesystem::path make_bot_project(const std::filesystem::path& folder);

/// The pattern with `value` for each `blank`.
std::string filled_in(std::string_view pattern, std::string_view blank, std::string_view value);

}  // namespace tankyard::arena
