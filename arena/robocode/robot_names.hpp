// From Robocode's names for robots to our bots.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "support/choices.hpp"

namespace tankyard::arena {

/// `sample.SpinBot`, from `sample.SpinBot 1.0*`.
std::string_view full_class_name(std::string_view robot);

/// Other places to look, before and after those of find_robots(). Each gives a BOT argument, or an empty one.
struct RobotSearches {
    std::function<std::string(const std::string&)> first;
    std::function<std::string(const std::string&)> last;
};

/// A BOT argument for each robot, such as `sample.SpinBot 1.0*`: a bot in the first of `folders` that has one
/// of that name, there or in its package's folder, or a sample. Robocode's own `sample` package looks among
/// the samples first. InputError, beginning with `place`, that names all the robots that were not found.
std::vector<std::string> find_robots(const std::vector<std::string>& robots,
                                     const std::vector<std::filesystem::path>& folders,
                                     const std::vector<std::string>& samples, std::string_view place,
                                     const RobotSearches& searches = {});

}  // namespace tankyard::arena
