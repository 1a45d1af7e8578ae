// What a goal, a comparison or a search judges a bot by.
#pragma once

#include <functional>
#include <span>

#include "core/referee/result.hpp"

namespace tankyard::arena {

/// One battle's part in a measure. Over many battles, the measure is the sum of the amounts over the sum of
/// what they are out of, so that a hit rate is that of all the shots.
struct Reading {
    double amount = 0;
    double out_of = 1;
};

struct Measure {
    /// The candidate beside one of its opponents.
    struct Sides {
        const SideResult& own;
        const SideResult& other;
        double rounds;
    };

    std::string name;
    std::function<Reading(const Sides&)> read;
    /// From 0 to 100. The others are per round.
    bool is_percent = false;
    bool is_lower_better = false;
    /// Whether a fault counts against the bot. In the others it may flatter: a crashed bot hits no wall.
    bool counts_faults = false;
    /// Whether Stats alone decide it.
    bool is_statistic = false;
    bool needs_duels = false;
    /// The value if there is nothing to divide by.
    double if_none = 0;

    double value_of(Reading sum) const { return sum.out_of > 0 ? sum.amount / sum.out_of : if_none; }

    /// One for each other side, in their order.
    std::vector<Reading> readings(const BattleResult& result, size_t side) const;
    /// In that battle alone: the mean over the other sides.
    double value_in(const BattleResult& result, size_t side) const;
};

std::span<const Measure> all_measures();

/// In any letter case, and with - for _. InputError, beginning with `what`, that names the nearest.
const Measure& measure_named(std::string_view name, std::string_view what = "the measure");

/// In lower case, with _ for -.
std::string plain_key(std::string_view typed);

}  // namespace tankyard::arena
