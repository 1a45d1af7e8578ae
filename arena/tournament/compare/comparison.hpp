// Did a change help? Two versions of a bot meet the same opponents on the same seeds.
#pragma once

#include <array>

#include "ranking/confidence_sequence.hpp"
#include "ranking/paired_sample.hpp"
#include "tournament/compare/opposition.hpp"

namespace tankyard::arena {

/// When a comparison ends, and which interval it then leads with.
enum class Stopping {
    /// At the first verdict. The interval is the sequential one, even at the limit of battles.
    sequential,
    /// The same, but a run that reaches the limit, which the user chose, has the fixed-size interval.
    sequential_or_budget,
    /// Only at the limit.
    budget
};

struct ComparisonSetup {
    EntrantPtr new_bot;
    EntrantPtr old_bot;
    Opposition opposition;
    /// The most battles of each version with each opponent.
    int most_battles = 1000;
    Stopping stopping = Stopping::sequential;
    /// It ends, undecided, once the difference is known to be less than this many points.
    double margin = 0.5;
};

struct OpponentComparison {
    std::string name;
    Change share;
};

/// One version's battles.
struct VersionTotals {
    Stats stats;
    uint64_t faults = 0;
    std::optional<Fault> first_fault;
};

struct Comparison {
    enum class Ending { verdict, margin, budget, interrupted };

    Ending ending = Ending::interrupted;
    Verdict verdict = Verdict::undecided;
    /// The new version's APS less the old one's, with the interval that the verdict rests on.
    Estimate difference;
    /// Whether that is the interval of `overall`, and not `sequential_ci`.
    bool is_fixed_size = false;
    double sequential_ci = 0;
    /// Of both versions.
    uint64_t battles = 0;
    /// Of those battles together.
    uint64_t turns = 0;
    bool within_margin = false;
    /// The greatest gain first.
    std::vector<OpponentComparison> opponents;
    Change overall;
    /// Per round, in the order of stat_fields.
    std::array<Change, stat_fields.size()> stats;
    VersionTotals new_totals;
    VersionTotals old_totals;
};

/// Called for each battle that ends, with the difference so far. That has no interval at first.
using OnComparisonProgress = std::function<void(const Estimate&)>;

/// Plays until there is a verdict, a limit is reached or `stop` is requested. Throws InputError if the tanks
/// do not fit, and Stopped if it is stopped before both versions have met every opponent.
Comparison compare_bots(const ComparisonSetup& setup, BattleCache& cache,
                        const OnComparisonProgress& on_battle, const std::stop_token& stop);

}  // namespace tankyard::arena
