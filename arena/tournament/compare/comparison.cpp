#include "tournament/compare/comparison.hpp"

#include <algorithm>
#include <map>

#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

/// With fewer battles than this, the figures for single opponents would say nothing.
constexpr uint64_t least_sweeps = 10;
/// Battles that are under way when the verdict comes are wasted.
constexpr int comparison_batch = 16;

Verdict verdict_on(const Estimate& difference) {
    if (std::fabs(difference.value) <= difference.ci.value_or(HUGE_VAL)) return Verdict::undecided;
    return difference.value > 0 ? Verdict::better : Verdict::worse;
}

/// A pair is one opponent and one seed, played by both versions; its battles have the ids 2k and 2k + 1. A
/// sweep is one pair with each opponent.
class Comparer {
public:
    explicit Comparer(const ComparisonSetup& setup)
        : setup_(setup),
          opponents_(setup.opposition.opponents.size()),
          pairs_(opponents_ * static_cast<uint64_t>(setup.most_battles)),
          sequence_(setup.margin),
          shares_(opponents_) {
        stats_.fill(shares_);
    }

    /// A run of the new version's battles, then the same for the old: two battles with one seed cannot share
    /// the opponent's process. Trusted battles share none, so they alternate and give an estimate sooner.
    std::optional<BattleJob> next_job() {
        if (is_settled() || started_ == 2 * pairs_) return std::nullopt;
        const uint64_t longest = setup_.opposition.play.trusted ? 1 : comparison_batch;
        const uint64_t first = started_ / 2 / longest * longest;
        const uint64_t run = std::min(longest, pairs_ - first);
        const uint64_t place = started_++ - 2 * first;
        const uint64_t pair = first + place % run;
        const bool is_new = place < run;
        return setup_.opposition.job(2 * pair + (is_new ? 0 : 1), is_new ? setup_.new_bot : setup_.old_bot,
                                     "compare", pair);
    }

    /// Only whole sweeps count, in the schedule's order, so no figure depends on which battles end first.
    void take(uint64_t id, BattleResult result) {
        waiting_[id] = std::move(result);
        while (waiting_.contains(unbroken_)) ++unbroken_;
        while (!is_settled() && unbroken_ >= 2 * (sequence_.count() + opponents_)) count_sweep();
    }

    bool is_settled() const { return so_far_.ending != Comparison::Ending::interrupted; }
    bool has_estimate() const { return sequence_.count() > 0; }
    const Estimate& running_estimate() const { return so_far_.difference; }

    Comparison result() const {
        Comparison comparison = so_far_;
        comparison.battles = 2 * sequence_.count();
        const uint64_t sweeps = sequence_.count() / opponents_;
        const double least_ci = least_share_ci(static_cast<double>(sweeps) * setup_.opposition.rules.rounds);
        comparison.overall = PairedSample::change_over(shares_, least_ci);
        comparison.sequential_ci = sequence_.ci();
        comparison.is_fixed_size = comparison.ending == Comparison::Ending::budget &&
                                   setup_.stopping != Stopping::sequential &&
                                   comparison.overall.difference.ci;
        comparison.difference = {sequence_.mean(), comparison.sequential_ci};
        if (comparison.is_fixed_size) comparison.difference.ci = comparison.overall.difference.ci;
        comparison.verdict =
            comparison.is_fixed_size ? verdict_on(comparison.difference) : sequence_.verdict();
        comparison.within_margin =
            comparison.is_fixed_size
                ? std::fabs(comparison.difference.value) + *comparison.difference.ci < setup_.margin
                : sequence_.within_margin();
        for (size_t i = 0; i < stats_.size(); ++i) comparison.stats[i] = PairedSample::change_over(stats_[i]);
        for (size_t i = 0; i < opponents_; ++i)
            comparison.opponents.push_back({setup_.opposition.opponents[i]->name,
                                            PairedSample::change_over({&shares_[i], 1}, least_ci)});
        std::ranges::sort(comparison.opponents, {}, [](const OpponentComparison& opponent) {
            return std::pair(-opponent.share.difference.value, opponent.name);
        });
        return comparison;
    }

private:
    BattleResult count_battle(uint64_t id, VersionTotals& totals) {
        BattleResult result = std::move(waiting_.extract(id).mapped());
        const SideResult& own = own_side(result);
        so_far_.turns += result.turns;
        totals.stats += own.stats;
        totals.faults += own.faults.size();
        if (!totals.first_fault && !own.faults.empty()) totals.first_fault = own.faults.front();
        return result;
    }

    void count_pair(size_t opponent) {
        const BattleResult after = count_battle(2 * sequence_.count(), so_far_.new_totals);
        const BattleResult before = count_battle(2 * sequence_.count() + 1, so_far_.old_totals);
        shares_[opponent].add(own_share(after), own_share(before));
        sequence_.add(own_share(after) - own_share(before));
        for (size_t i = 0; i < stats_.size(); ++i) {
            const auto per_round = [&](const BattleResult& result) {
                return own_side(result).stats.*stat_fields[i].value / setup_.opposition.rules.rounds;
            };
            stats_[i][opponent].add(per_round(after), per_round(before));
        }
    }

    void count_sweep() {
        for (size_t opponent = 0; opponent < opponents_; ++opponent) count_pair(opponent);
        const uint64_t count = sequence_.count();
        // The interval takes a pass over all the pairs, so it is renewed only as they grow by a twentieth.
        if (count > estimated_at_ + estimated_at_ / 20) {
            estimated_at_ = count;
            so_far_.difference = {sequence_.mean(), sequence_.ci()};
        }
        const bool may_stop = setup_.stopping != Stopping::budget && count / opponents_ >= least_sweeps;
        if (count == pairs_) {
            so_far_.ending = Comparison::Ending::budget;
        } else if (may_stop && sequence_.verdict() != Verdict::undecided) {
            so_far_.ending = Comparison::Ending::verdict;
        } else if (may_stop && sequence_.within_margin()) {
            so_far_.ending = Comparison::Ending::margin;
        }
    }

    const ComparisonSetup& setup_;
    size_t opponents_;
    uint64_t pairs_;
    uint64_t started_ = 0;
    /// Battles that have ended but do not count yet, by id, and the first id that has not ended.
    std::map<uint64_t, BattleResult> waiting_;
    uint64_t unbroken_ = 0;
    ConfidenceSequence sequence_;
    uint64_t estimated_at_ = 0;
    /// By opponent.
    std::vector<PairedSample> shares_;
    std::array<std::vector<PairedSample>, stat_fields.size()> stats_;
    Comparison so_far_;
};

}  // namespace

Comparison compare_bots(const ComparisonSetup& setup, BattleCache& cache,
                        const OnComparisonProgress& on_battle, const std::stop_token& stop) {
    setup.opposition.require_room_for(*setup.new_bot);
    setup.opposition.require_room_for(*setup.old_bot);
    PlayOptions options = setup.opposition.play;
    options.batch = std::min(options.batch, comparison_batch);
    Comparer comparer(setup);
    std::stop_source enough;
    const std::stop_callback pass_on(stop, [&] { enough.request_stop(); });
    const auto on_result = [&](const BattleJob& job, BattleResult result) {
        comparer.take(job.id, std::move(result));
        on_battle(comparer.running_estimate());
        if (comparer.is_settled()) enough.request_stop();
    };
    cache.play([&] { return comparer.next_job(); }, on_result, options, enough.get_token());
    if (!comparer.has_estimate()) throw Stopped();
    return comparer.result();
}

}  // namespace tankyard::arena
