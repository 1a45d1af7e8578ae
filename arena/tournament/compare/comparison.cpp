#include "tournament/compare/comparison.hpp"

#include <algorithm>
#include <map>

#include "core/referee/seeds.hpp"
#include "ranking/tally.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

/// With fewer battles than this, the figures for single opponents would say nothing.
constexpr uint64_t least_sweeps = 10;
/// Battles that are under way when the verdict comes are wasted.
constexpr int comparison_batch = 16;

OpponentComparison overall_of(const std::vector<OpponentComparison>& opponents) {
    const auto count = static_cast<double>(opponents.size());
    OpponentComparison overall{"(all)", 0, 0, {}};
    double squared_cis = 0;
    for (const OpponentComparison& opponent : opponents) {
        overall.new_score += opponent.new_score / count;
        overall.old_score += opponent.old_score / count;
        squared_cis += opponent.difference.ci.value_or(0) * opponent.difference.ci.value_or(0);
    }
    overall.difference.value = overall.new_score - overall.old_score;
    // All opponents have had equally many battles, so each has an interval or none has.
    if (opponents.front().difference.ci) overall.difference.ci = std::sqrt(squared_cis) / count;
    return overall;
}

/// A trial is one opponent and one seed, played by both versions; its battles have the ids 2k and 2k + 1. A
/// sweep is one trial with each opponent.
class Comparer {
public:
    explicit Comparer(const ComparisonSetup& setup)
        : setup_(setup),
          trials_(setup.opponents.size() * static_cast<uint64_t>(setup.most_battles)),
          sequence_(setup.margin),
          records_(setup.opponents.size()) {}

    /// A run of the new version's battles, then the same for the old: two battles with one seed cannot share
    /// the opponent's process.
    std::optional<BattleJob> next_job() {
        if (is_settled() || started_ == 2 * trials_) return std::nullopt;
        const uint64_t first = started_ / 2 / comparison_batch * comparison_batch;
        const uint64_t run = std::min<uint64_t>(comparison_batch, trials_ - first);
        const uint64_t place = started_++ - 2 * first;
        return job_with_id(2 * (first + place % run) + place / run);
    }

    /// Trials count in the schedule's order, so where it ends does not depend on which battles end first.
    void take(uint64_t id, const BattleResult& result) {
        const size_t side = side_for(result.seed);
        const SideResult& own = result.sides[side];
        early_[id] = {share_of(own.score.total(), result.sides[1 - side].score.total()), result.turns,
                      own.faults};
        while (!is_settled() && early_.contains(2 * sequence_.count()) &&
               early_.contains(2 * sequence_.count() + 1)) {
            count_next_trial();
        }
    }

    bool is_settled() const { return settled_; }

    Comparison result() const {
        Comparison comparison = so_far_;
        comparison.verdict = sequence_.verdict();
        comparison.difference = {sequence_.mean(), sequence_.ci()};
        comparison.battles = 2 * sequence_.count();
        comparison.within_margin = sequence_.within_margin();
        for (size_t i = 0; i < records_.size(); ++i) {
            const auto& [new_shares, old_shares, halved] = records_[i];
            const auto half_ci = normal_ci(halved.squared_error());
            comparison.opponents.push_back({setup_.opponents[i]->name,
                                            new_shares.mean(),
                                            old_shares.mean(),
                                            {new_shares.mean() - old_shares.mean(),
                                             half_ci ? std::optional(2 * *half_ci) : std::nullopt}});
        }
        comparison.overall = overall_of(comparison.opponents);
        std::ranges::sort(comparison.opponents, {}, [](const OpponentComparison& opponent) {
            return std::pair(-opponent.difference.value, opponent.name);
        });
        return comparison;
    }

private:
    struct VersionResult {
        double share = 0;
        uint64_t turns = 0;
        std::vector<Fault> faults;
    };
    struct OpponentRecord {
        ShareSample new_shares;
        ShareSample old_shares;
        /// The differences, brought into the range of a share.
        ShareSample halved;
    };

    static size_t side_for(uint64_t seed) { return seed % 2; }

    BattleJob job_with_id(uint64_t id) const {
        const uint64_t trial = id / 2;
        const EntrantPtr& opponent = setup_.opponents[trial % records_.size()];
        const uint64_t seed = derive_seed(setup_.seed, "compare\n" + opponent->name, trial / records_.size());
        BattleJob job{id, setup_.rules, seed, {opponent, opponent}};
        job.entrants[side_for(seed)] = id % 2 == 0 ? setup_.new_bot : setup_.old_bot;
        return job;
    }

    double take_share(uint64_t id, VersionFaults& faults) {
        const VersionResult result = std::move(early_.extract(id).mapped());
        so_far_.turns += result.turns;
        faults.count += result.faults.size();
        if (!faults.first && !result.faults.empty()) faults.first = result.faults.front();
        return result.share;
    }

    void count_next_trial() {
        const uint64_t trial = sequence_.count();
        const double new_share = take_share(2 * trial, so_far_.new_faults);
        const double old_share = take_share(2 * trial + 1, so_far_.old_faults);
        OpponentRecord& record = records_[trial % records_.size()];
        record.new_shares.add(new_share);
        record.old_shares.add(old_share);
        record.halved.add(50 + (new_share - old_share) / 2);
        sequence_.add(new_share - old_share);

        const uint64_t count = sequence_.count();
        const bool may_ask = count % records_.size() == 0 && count / records_.size() >= least_sweeps;
        settled_ = count == trials_ ||
                   (may_ask && (sequence_.verdict() != Verdict::undecided || sequence_.within_margin()));
    }

    const ComparisonSetup& setup_;
    uint64_t trials_;
    uint64_t started_ = 0;
    /// Battles that ended before their trial's turn, by id.
    std::map<uint64_t, VersionResult> early_;
    ConfidenceSequence sequence_;
    std::vector<OpponentRecord> records_;
    Comparison so_far_;
    bool settled_ = false;
};

}  // namespace

Comparison compare_bots(const ComparisonSetup& setup, const std::function<void()>& on_battle,
                        const std::stop_token& stop) {
    for (const EntrantPtr& version : {setup.new_bot, setup.old_bot}) {
        for (const EntrantPtr& opponent : setup.opponents) {
            const size_t tanks = version->members.size() + opponent->members.size();
            if (const auto problem = problem_with(setup.rules, tanks)) throw InputError(*problem);
        }
    }
    PlayOptions options = setup.play;
    options.batch = std::min(options.batch, comparison_batch);
    Comparer comparer(setup);
    std::stop_source enough;
    const std::stop_callback pass_on(stop, [&] { enough.request_stop(); });
    const auto on_result = [&](const BattleJob& job, const BattleResult& result) {
        comparer.take(job.id, result);
        on_battle();
        if (comparer.is_settled()) enough.request_stop();
    };
    play_battles([&] { return comparer.next_job(); }, on_result, options, enough.get_token());
    if (!comparer.is_settled()) throw Stopped();
    return comparer.result();
}

}  // namespace tankyard::arena
