// From a file to one of Robocode's robots, with none of its code run.
#pragma once

#include <stop_token>

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// For a .jar, .java or .class file, or JAR/package.Class for one of several robots in a jar. It has its code
/// and sources. InputError if the file is at fault, or Java or Robocode is missing.
BotProgram load_robot(const std::filesystem::path& file, const std::stop_token& stop);

/// The robots and teams among the files of one folder and its subfolders. Of a robot's source and class it
/// keeps the class, unless the source has been edited since.
std::vector<std::filesystem::path> robots_among(const std::vector<std::filesystem::path>& files);

/// The one robot or team in a bot's folder, or the one with the folder's name. Empty if the folder has no
/// Java files, or has another kind of bot's sources; otherwise InputError if there is no such.
std::filesystem::path main_robot_in(const std::filesystem::path& folder);

}  // namespace tankyard::arena
