#pragma once

#include <optional>

#include "loading/bot_argument.hpp"

namespace tankyard::arena {

/// The same bots, with each .team file and team's jar replaced by its members; nothing if there is no such.
/// InputError if one is damaged or names a robot that cannot be found.
std::optional<std::vector<NamedBot>> with_team_members(const std::vector<NamedBot>& bots,
                                                       const std::filesystem::path& robots);

}  // namespace tankyard::arena
