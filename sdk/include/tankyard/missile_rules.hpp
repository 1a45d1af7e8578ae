// The numbers of the guided rules, shared by bots and the referee. docs/guided.md says how they apply.
#pragma once

#include <tankyard/rules.hpp>

namespace tankyard::rules {

/// A missile costs, harms, rewards and scores as a bullet of this power would.
inline constexpr double missile_power = 4;
/// What a launch adds to the gun's heat.
inline constexpr double missile_heat = 3;

inline constexpr double missile_speed = 11;
inline constexpr Angle missile_turn_rate = 4_deg;
/// The turns that a missile can fly.
inline constexpr int missile_fuel = 80;
/// Another tank's shot that passes this near to a missile destroys it.
inline constexpr double missile_radius = 8;

/// The gain of the two pursuit laws: its default, and its limit.
inline constexpr double max_turn_factor = 1;
/// The gain of proportional navigation.
inline constexpr double default_navigation_constant = 3;
inline constexpr double max_navigation_constant = 10;
/// Proportional navigation pursues a target that is further than this off the missile's nose.
inline constexpr Angle navigation_cone = 60_deg;

}  // namespace tankyard::rules
