// From a file to one of Robocode's robots, with none of its code run.
#pragma once

#include <stop_token>

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// For a .jar, .java or .class file, or JAR/package.Class for one of several robots in a jar. It has its code
/// and sources. InputError if the file is at fault, or Java or Robocode is missing.
BotProgram load_robot(const std::filesystem::path& file, const std::stop_token& stop);

}  // namespace tankyard::arena
