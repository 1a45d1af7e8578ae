// Searches for a bot's best parameters, and then tests them against those it started with.
#pragma once

#include "tournament/compare/comparison.hpp"
#include "tournament/tune/tunable_bot.hpp"

namespace tankyard::arena {

struct TuningProgress {
    /// The best values so far, by parameter.
    const std::vector<std::string>& values;
    /// Once the search is over, and the final test under way.
    std::optional<Estimate> gain;
};

struct Tuning {
    /// By parameter.
    std::vector<std::string> values;
    uint64_t search_battles = 0;
    /// The result as the new version and the start as the old.
    ComparisonSetup test_setup;
    /// Nothing if it was interrupted before that had an estimate.
    std::optional<Comparison> test;

    bool was_interrupted() const { return !test || test->was_interrupted(); }
    uint64_t battles() const { return search_battles + (test ? test->battles : 0); }
};

/// The least budget that leaves battles for both the search and the test.
uint64_t least_tuning_battles(size_t matchups);

/// Plays `budget` battles in all, unless it is stopped, and calls `on_battle` after each. InputError if the
/// tanks do not fit.
Tuning tune_bot(const TunableBot& bot, const Opposition& opposition, const Measure& measure, uint64_t budget,
                BattleCache& cache, const std::function<void(const TuningProgress&)>& on_battle,
                const std::stop_token& stop);

std::string tuning_text(const TunableBot& bot, const Tuning& tuning);
std::string tuning_json(const TunableBot& bot, const Tuning& tuning);

}  // namespace tankyard::arena
