// Did a change help? Two versions of a bot meet the same opponents on the same seeds.
#pragma once

#include <array>

#include "ranking/sequential_test.hpp"
#include "tournament/marking/opposition.hpp"

namespace tankyard::arena {

struct ComparisonSetup {
    EntrantPtr new_bot;
    EntrantPtr old_bot;
    Opposition opposition;
    const Measure* measure = nullptr;
    /// Its pairs are battles of each version in each matchup.
    SequentialTest::Settings test;
};

enum class Verdict { better, worse, undecided };

struct OpponentComparison {
    std::string name;
    Change change;
};

/// One version's battles.
struct VersionTotals {
    Stats stats;
    uint64_t faults = 0;
    std::optional<Fault> first_fault;
    bool repeats = true;
};

struct Comparison {
    SequentialTest::Ending ending = SequentialTest::Ending::not_yet;
    Verdict verdict = Verdict::undecided;
    /// One version did better by the measure, but had more faults, which may be why.
    bool is_spoilt_by_faults = false;
    /// In the measure, with the interval that the verdict rests on.
    Change overall;
    /// The same interval, were the number of battles fixed in advance.
    std::optional<double> ordinary_ci;
    /// Of both versions.
    uint64_t battles = 0;
    /// Of those battles together.
    uint64_t turns = 0;
    double margin = 0;
    bool within_margin = false;
    /// The greatest gain first.
    std::vector<OpponentComparison> opponents;
    /// Per round, in the order of stat_fields.
    std::array<Change, stat_fields.size()> stats;
    VersionTotals new_totals;
    VersionTotals old_totals;

    bool was_interrupted() const { return ending == SequentialTest::Ending::not_yet; }
};

/// Called for each battle that ends, with the difference so far. That has no interval at first.
using OnComparisonProgress = std::function<void(const Estimate&)>;

/// Plays until there is a verdict, a limit is reached or `stop` is requested. Throws InputError if the tanks
/// do not fit, and Stopped if it is stopped before both versions have met every opponent.
Comparison compare_bots(const ComparisonSetup& setup, BattleCache& cache,
                        const OnComparisonProgress& on_battle, const std::stop_token& stop);

}  // namespace tankyard::arena
