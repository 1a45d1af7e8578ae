// Which files belong to a bot, beside its main one.
#pragma once

#include <set>

#include "course/contents/attempt.hpp"
#include "loading/bot_argument.hpp"

namespace tankyard::arena {

/// What to compile or read for one of the attempt's candidates: its file or folder, or a team's members.
std::vector<NamedBot> bots_of(const Candidate& candidate, const Attempt& attempt);

/// Those of the files and folders side by side in a DIR that are there for another's use: headers, the trees
/// that another includes, and the classes that a robot needs.
std::set<std::filesystem::path> parts_among(const std::vector<std::filesystem::path>& paths);

}  // namespace tankyard::arena
