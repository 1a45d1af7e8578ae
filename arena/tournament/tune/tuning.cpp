#include "tournament/tune/tuning.hpp"

#include <algorithm>
#include <numeric>

#include "core/referee/seeds.hpp"
#include "support/errors.hpp"
#include "tournament/tune/search.hpp"

namespace tankyard::arena {
namespace {

/// With fewer, the gain would have no interval.
constexpr uint64_t least_test_sweeps = 2;

/// Gives each trial its score. False if it was stopped first.
bool play_trials(std::vector<Trial>& trials, const TunableBot& bot, const Opposition& opposition,
                 const Measure& measure, BattleCache& cache, const std::function<void()>& on_battle,
                 const std::stop_token& stop) {
    // A group's battles have one seed, so they cannot share a process. Neighbours come from different groups.
    std::vector<size_t> order(trials.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::sort(order, {}, [](size_t index) { return std::pair(index % Search::group_size, index); });
    size_t started = 0;
    size_t finished = 0;
    const Challenge& challenge = opposition.challenge();
    const size_t matchups = challenge.matchups.size();
    const auto battle_of = [&](const Trial& trial) {
        return challenge.battle(trial.group % matchups, trial.group / matchups, "tune");
    };
    const auto next = [&]() -> std::optional<BattleJob> {
        if (started == order.size()) return std::nullopt;
        const size_t index = order[started++];
        const size_t matchup = trials[index].group % matchups;
        const EntrantPtr side = opposition.side_for(bot.with(bot.values_at(trials[index].point)), matchup);
        return opposition.job(index, side, matchup, battle_of(trials[index]));
    };
    const std::vector<double> weights = challenge.weights();
    std::vector<size_t> spoilt;
    const auto on_result = [&](const BattleJob& job, const BattleResult& result) {
        Trial& trial = trials[job.id];
        const size_t side = battle_of(trial).candidate_side;
        const double scale = weights[trial.group % matchups] * static_cast<double>(matchups);
        trial.score = (measure.is_lower_better ? -scale : scale) * measure.value_in(result, side);
        if (!measure.counts_faults && !result.sides[side].faults.empty()) spoilt.push_back(job.id);
        ++finished;
        on_battle();
    };
    cache.play(next, on_result, opposition.play(), stop);
    // Or the search would learn to crash, which takes no damage and hits no wall.
    const double worst = std::ranges::min(trials, {}, &Trial::score).score;
    for (const size_t index : spoilt) trials[index].score = worst - std::max(1.0, std::fabs(worst));
    return finished == trials.size();
}

}  // namespace

uint64_t least_tuning_battles(size_t matchups) {
    return 2 * least_test_sweeps * matchups + Search::group_size;
}

Tuning tune_bot(const TunableBot& bot, const Opposition& opposition, const Measure& measure, uint64_t budget,
                BattleCache& cache, const std::function<void(const TuningProgress&)>& on_battle,
                const std::stop_token& stop) {
    opposition.require_room_for(bot.start());
    // The test gets 15% of the budget.
    const uint64_t sweep = 2 * opposition.challenge().matchups.size();
    const uint64_t test_sweeps = std::max(least_test_sweeps, budget * 15 / 100 / sweep);
    const uint64_t search_budget = budget - test_sweeps * sweep;

    Search search(bot.axes(), derive_stream(opposition.challenge().seed, "tune"));
    Tuning tuning;
    tuning.values = bot.values_at(search.best());
    const auto on_trial = [&] {
        ++tuning.search_battles;
        on_battle({tuning.values, std::nullopt});
    };
    try {
        while (search.trial_count() < search_budget) {
            std::vector<Trial> trials = search.propose(search_budget - search.trial_count());
            if (!play_trials(trials, bot, opposition, measure, cache, on_trial, stop)) throw Stopped();
            search.learn(trials);
            tuning.values = bot.values_at(search.best());
        }
        // A comparison's seeds are another series than the search's, so the luck that the search chose by
        // does not count again.
        tuning.test_setup = {
            bot.with(tuning.values),
            bot.start(),
            opposition,
            &measure,
            {.most_pairs = test_sweeps, .stops_early = false, .is_percent = measure.is_percent}};
        tuning.test = compare_bots(
            tuning.test_setup, cache, [&](const Estimate& gain) { on_battle({tuning.values, gain}); }, stop);
    } catch (const Stopped&) {
        tuning.test_setup.opposition = opposition;
        tuning.test_setup.measure = &measure;
    }
    return tuning;
}

}  // namespace tankyard::arena
