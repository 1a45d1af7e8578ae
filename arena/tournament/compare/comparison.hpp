// Did a change help? Two versions of a bot meet the same opponents on the same seeds.
#pragma once

#include "ranking/confidence_sequence.hpp"
#include "ranking/estimate.hpp"
#include "runner/play.hpp"

namespace tankyard::arena {

struct ComparisonSetup {
    EntrantPtr new_bot;
    EntrantPtr old_bot;
    std::vector<EntrantPtr> opponents;
    /// Opponents that could not be entered, for the report.
    std::vector<Rejection> rejected;
    BattleRules rules;
    uint64_t seed = 0;
    PlayOptions play;
    /// The most battles of each version with each opponent.
    int most_battles = 1000;
    /// It ends, undecided, once the difference is known to be less than this many points.
    double margin = 0.5;
};

struct OpponentComparison {
    std::string name;
    double new_score = 0;
    double old_score = 0;
    /// With an ordinary interval, which takes no account of the stopping.
    Estimate difference;
};

struct VersionFaults {
    uint64_t count = 0;
    std::optional<Fault> first;
};

struct Comparison {
    Verdict verdict = Verdict::undecided;
    /// The new version's APS less the old one's.
    Estimate difference;
    /// Of both versions.
    uint64_t battles = 0;
    /// Of those battles together.
    uint64_t turns = 0;
    bool within_margin = false;
    /// The greatest gain first.
    std::vector<OpponentComparison> opponents;
    /// Their mean, whose interval is an ordinary one too.
    OpponentComparison overall;
    VersionFaults new_faults;
    VersionFaults old_faults;
};

/// Plays until there is a verdict or a limit is reached. `on_battle` is called for each battle that ends.
/// Throws InputError if the tanks do not fit, and Stopped.
Comparison compare_bots(const ComparisonSetup& setup, const std::function<void()>& on_battle,
                        const std::stop_token& stop);

std::string comparison_text(const ComparisonSetup& setup, const Comparison& comparison);
std::string comparison_json(const ComparisonSetup& setup, const Comparison& comparison);

}  // namespace tankyard::arena
