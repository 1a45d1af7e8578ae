// From Robocode's names for robots to our bots.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tankyard::arena {

/// In lower case and without `_`, `-` or spaces, so that SpinBot and spin_bot are the same.
std::string folded(std::string_view name);

/// A BOT argument for each robot, such as `sample.SpinBot 1.0*`: a bot in the first of `folders` that has one
/// of that name, or a sample. Robocode's own `sample` package looks among the samples first. InputError,
/// beginning with `place`, that names all the robots that were not found.
std::vector<std::string> find_robots(const std::vector<std::string>& robots,
                                     const std::vector<std::filesystem::path>& folders,
                                     const std::vector<std::string>& samples, std::string_view place);

}  // namespace tankyard::arena
