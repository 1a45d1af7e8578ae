#pragma once

#include "core/referee/result.hpp"
#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// One battle of a schedule.
struct Fixture {
    /// The entrants' numbers, by side.
    std::vector<size_t> lineup;
    /// From 0, among the battles of just these entrants.
    int repeat = 0;
    uint64_t seed = 0;
};

struct PlayedBattle {
    /// As users see it in the database.
    uint64_t id = 0;
    Fixture fixture;
    BattleResult result;
};

/// The seed and the sides follow from the tournament's seed, the entrants' names and the repeat alone.
/// Repeats 2k and 2k + 1 of a duel share a seed and swap sides.
Fixture fixture_of(const Plan& plan, std::vector<size_t> entrants, int repeat);

/// The entrants' numbers in an order that the plan's seed decides.
std::vector<size_t> drawn_order(const Plan& plan, uint64_t draw = 0);

}  // namespace tankyard::arena
