#pragma once

#include "core/referee/result.hpp"
#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// A battle's place in a schedule. With the plan's rules and entrants, it makes a BattleJob.
struct ScheduledBattle {
    /// The entrants' numbers, by side.
    std::vector<size_t> lineup;
    /// From 0, among the battles of just these entrants.
    int repeat = 0;
    uint64_t seed = 0;
};

/// A ScheduledBattle with its result, as a tournament and the database keep it.
struct StoredBattle {
    /// As users see it in the database; until it is there, its place in the schedule, from 1.
    uint64_t id = 0;
    ScheduledBattle scheduled;
    BattleResult result;
};

/// The seed and the sides follow from the tournament's seed, the entrants' names and the repeat alone.
/// Repeats 2k and 2k + 1 of a duel share a seed and swap sides.
ScheduledBattle schedule_battle(const Plan& plan, std::vector<size_t> entrants, int repeat);

/// The entrants' numbers in an order that the plan's seed decides.
std::vector<size_t> drawn_order(const Plan& plan, uint64_t draw = 0);

}  // namespace tankyard::arena
