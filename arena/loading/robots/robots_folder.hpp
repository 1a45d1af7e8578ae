// Robocode's robots folder: jars, and classes and teams in folders by package.
#pragma once

#include "loading/bot_argument.hpp"

namespace tankyard::arena {

/// For --robots: its canonical path. InputError unless it is a folder.
std::filesystem::path checked_robots_folder(const std::filesystem::path& folder);

/// A BOT argument for each name in a .battle or .team `file`. They are looked for in `robots`, which may be
/// empty, then as find_robots() does beside the file and in `also_in`, then in the robots folder that the
/// file belongs to.
std::vector<std::string> find_named_robots(const std::vector<std::string>& names,
                                           const std::filesystem::path& file,
                                           const std::filesystem::path& robots,
                                           const std::vector<std::filesystem::path>& also_in,
                                           std::string_view place);

/// parse_bot_argument(), with names looked for in the `robots` folder first, if there is one.
BotArgument parse_bot_or_robot(const std::string& text, const std::filesystem::path& robots);

}  // namespace tankyard::arena
