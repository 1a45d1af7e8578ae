// The names that bots know each other by. Tables and messages use the line-up's own.
#pragma once

#include "core/protocol/bot_inputs.hpp"
#include "core/referee/observer.hpp"

namespace tankyard::arena {

/// Each robot has the name that Robocode would give it: "sample.Walls 1.0", with " (2)" if there are several.
/// `inputs` is by seat.
Lineup with_robot_names(Lineup lineup, std::span<const BotInputs> inputs);

/// The other bots have names of that form too, such as "tankyard.walls 1.0". Robots cut a name at its dot or
/// its space, and name data files after it.
Lineup with_all_named_as_robots(Lineup lineup, std::span<const BotInputs> inputs);

}  // namespace tankyard::arena
