#include "tournament/compare/comparison.hpp"

#include <algorithm>
#include <map>

#include "challenge/marks.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

/// Battles that are under way when the verdict comes are wasted.
constexpr int comparison_batch = 16;

std::vector<PairedSample> empty_samples(const Challenge& challenge) {
    std::vector<PairedSample> samples;
    for (const double weight : challenge.weights())
        samples.push_back({{{}, challenge.matchups[samples.size()].rules.rounds, weight}});
    return samples;
}

/// A pair is one battle of the challenge, played by both versions. Those of a stage's pair k have the ids 2k
/// and 2k + 1.
class Comparer {
public:
    explicit Comparer(const ComparisonSetup& setup)
        : setup_(setup),
          challenge_(setup.opposition.challenge()),
          sides_{setup.opposition.sides_for(setup.new_bot), setup.opposition.sides_for(setup.old_bot)},
          test_(empty_samples(challenge_), setup.test),
          planned_(challenge_.matchups.size()) {
        stats_.fill(empty_samples(challenge_));
    }

    /// False if there is no more to play.
    bool start_stage() {
        stage_.clear();
        for (const size_t matchup : test_.next_stage()) stage_.push_back({matchup, planned_[matchup]++});
        started_ = counted_ = 0;
        return !stage_.empty();
    }

    /// A run of the new version's battles, then the same for the old: two battles with one seed cannot share
    /// the opponent's process. Trusted battles share none, so they alternate and give an estimate sooner.
    std::optional<BattleJob> next_job() {
        if (is_settled() || started_ == 2 * stage_.size()) return std::nullopt;
        const uint64_t longest = setup_.opposition.play().trusted ? 1 : comparison_batch;
        const uint64_t first = started_ / 2 / longest * longest;
        const uint64_t run = std::min(longest, stage_.size() - first);
        const uint64_t place = started_++ - 2 * first;
        const uint64_t pair = first + place % run;
        const size_t version = place < run ? 0 : 1;
        const auto [matchup, repeat] = stage_[pair];
        return setup_.opposition.job(2 * pair + version, sides_[version][matchup], matchup,
                                     challenge_.battle(matchup, repeat));
    }

    /// Pairs count in the schedule's order, so no number depends on which battles end first.
    void take(uint64_t id, BattleResult result) {
        waiting_[id] = std::move(result);
        while (!is_settled() && waiting_.contains(2 * counted_) && waiting_.contains(2 * counted_ + 1))
            count_pair();
    }

    bool is_settled() const { return test_.ending() != SequentialTest::Ending::not_yet; }
    bool has_estimate() const { return test_.pairs() >= challenge_.matchups.size(); }
    const Estimate& running_estimate() const { return so_far_.overall.difference; }

    Comparison result() const {
        Comparison comparison = so_far_;
        comparison.ending = test_.ending();
        comparison.battles = 2 * test_.pairs();
        comparison.overall = bounded(test_.change());
        comparison.ordinary_ci = bounded(change_over(test_.samples(), test_.upset())).difference.ci;
        comparison.margin = test_.margin();
        comparison.within_margin = test_.is_within_margin();
        give_verdict(comparison);
        for (size_t i = 0; i < stats_.size(); ++i)
            comparison.stats[i] = change_over(stats_[i], 0, test_.errors());
        for (const auto& [opponent, by_matchup] : opponents_) {
            std::vector<PairedSample> samples;
            for (const auto& [matchup, sample] : by_matchup) samples.push_back(sample);
            comparison.opponents.push_back({setup_.opposition.opponents()[opponent]->name,
                                            bounded(change_over(samples, test_.upset(), test_.errors()))});
        }
        std::ranges::sort(comparison.opponents, {}, [&](const OpponentComparison& opponent) {
            return std::pair(-direction() * opponent.change.difference.value, opponent.name);
        });
        return comparison;
    }

private:
    struct Pair {
        size_t matchup;
        uint64_t repeat;
    };

    int direction() const { return setup_.measure->is_lower_better ? -1 : 1; }

    Change bounded(Change change) const {
        change.difference = bounded_change(*setup_.measure, change.difference);
        return change;
    }

    void give_verdict(Comparison& comparison) const {
        const int gain = direction() * test_.sign();
        if (gain == 0) return;
        const VersionTotals& ahead = gain > 0 ? comparison.new_totals : comparison.old_totals;
        const VersionTotals& behind = gain > 0 ? comparison.old_totals : comparison.new_totals;
        comparison.is_spoilt_by_faults = !setup_.measure->counts_faults && ahead.faults > behind.faults;
        if (!comparison.is_spoilt_by_faults) comparison.verdict = gain > 0 ? Verdict::better : Verdict::worse;
    }

    BattleResult count_battle(uint64_t id, size_t side, VersionTotals& totals) {
        BattleResult result = std::move(waiting_.extract(id).mapped());
        const SideResult& own = result.sides[side];
        so_far_.turns += result.turns;
        totals.stats += own.stats;
        totals.repeats = totals.repeats && own.repeats;
        totals.faults += own.faults.size();
        if (!totals.first_fault && !own.faults.empty()) totals.first_fault = own.faults.front();
        return result;
    }

    void count_opponents(size_t matchup, const ChallengeBattle& battle, const BattleResult& after,
                         const BattleResult& before) {
        const Measure& measure = *setup_.measure;
        const std::vector<Reading> new_readings = measure.readings(after, battle.candidate_side);
        const std::vector<Reading> old_readings = measure.readings(before, battle.candidate_side);
        // Copies of one opponent in a melee give one pair.
        std::map<size_t, std::array<Moments, 2>> met;
        for (size_t other = 0; other < battle.others.size(); ++other) {
            auto& [new_values, old_values] =
                met[challenge_.matchups[matchup].opponents[battle.others[other]]];
            new_values.add(measure.value_of(new_readings[other]));
            old_values.add(measure.value_of(old_readings[other]));
        }
        for (const auto& [opponent, values] : met) {
            opponents_[opponent]
                .try_emplace(matchup, PairedSample{{{}, after.rounds}})
                .first->second.add(values[0].mean, values[1].mean);
        }
    }

    void count_pair() {
        const auto [matchup, repeat] = stage_[counted_];
        const ChallengeBattle battle = challenge_.battle(matchup, repeat);
        const size_t side = battle.candidate_side;
        const BattleResult after = count_battle(2 * counted_, side, so_far_.new_totals);
        const BattleResult before = count_battle(2 * counted_ + 1, side, so_far_.old_totals);
        ++counted_;
        test_.add(matchup, setup_.measure->value_in(after, side), setup_.measure->value_in(before, side));
        count_opponents(matchup, battle, after, before);
        for (size_t i = 0; i < stats_.size(); ++i) {
            const auto per_round = [&](const BattleResult& result) {
                return result.sides[side].stats.*stat_fields[i].value / result.rounds;
            };
            stats_[i][matchup].add(per_round(after), per_round(before));
        }
        if (test_.pairs() % challenge_.matchups.size() == 0) so_far_.overall = bounded(test_.change());
    }

    const ComparisonSetup& setup_;
    const Challenge& challenge_;
    /// The new version's and the old one's, by matchup.
    std::array<std::vector<EntrantPtr>, 2> sides_;
    SequentialTest test_;
    /// By matchup: its pairs in all stages so far.
    std::vector<uint64_t> planned_;
    std::vector<Pair> stage_;
    /// The stage's battles that have begun, and its pairs that count.
    uint64_t started_ = 0;
    uint64_t counted_ = 0;
    /// Battles that have ended but do not count yet, by id.
    std::map<uint64_t, BattleResult> waiting_;
    /// By opponent, and by the matchups that it is in.
    std::map<size_t, std::map<size_t, PairedSample>> opponents_;
    /// By matchup.
    std::array<std::vector<PairedSample>, stat_fields.size()> stats_;
    Comparison so_far_;
};

}  // namespace

Comparison compare_bots(const ComparisonSetup& setup, BattleCache& cache,
                        const OnComparisonProgress& on_battle, const std::stop_token& stop) {
    setup.opposition.require_room_for(setup.new_bot);
    setup.opposition.require_room_for(setup.old_bot);
    PlayOptions options = setup.opposition.play();
    if (options.batch == PlayOptions().batch) options.batch = comparison_batch;
    Comparer comparer(setup);
    std::stop_source enough;
    const std::stop_callback pass_on(stop, [&] { enough.request_stop(); });
    const auto on_result = [&](const BattleJob& job, BattleResult result) {
        comparer.take(job.id, std::move(result));
        on_battle(comparer.running_estimate());
        if (comparer.is_settled()) enough.request_stop();
    };
    while (!enough.stop_requested() && comparer.start_stage())
        cache.play([&] { return comparer.next_job(); }, on_result, options, enough.get_token());
    if (!comparer.has_estimate()) throw Stopped();
    return comparer.result();
}

}  // namespace tankyard::arena
