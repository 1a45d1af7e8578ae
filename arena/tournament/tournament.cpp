#include "tournament/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "runner/repeats/repeat_check.hpp"
#include "support/text.hpp"
#include "system/log.hpp"
#include "tournament/schedule/scoreboard.hpp"
#include "tournament/store/battle_writer.hpp"
#include "tournament/store/bot_rows.hpp"
#include "tournament/store/conditions_json.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

Plan plan_for(const TournamentSetup& setup) {
    if (setup.shard.count > 1) require_shardable(*setup.pairings.format);
    Plan plan = make_plan(setup.admitted.entrants, setup.admitted.rejected, setup.pairings,
                          {setup.rules, setup.play.limits, setup.seed});
    plan.shards = setup.shard.count;
    plan.isolation = setup.play.trusted ? Isolation::trusted : Isolation::sandboxed;
    plan.title = printable(setup.title);
    plan.stored_draws = stored_draws(setup.database, plan);
    return plan;
}

/// InputError unless the file is sound. Warns if the battles of its latest run will not count.
void check_before_entering(const std::filesystem::path& path, const Plan& plan) {
    if (Database::is_unused(path)) return;
    const Database database(path, Database::Access::read);
    check_database(database);
    if (database.runs().empty()) return;
    const Plan last = database.plan();
    auto differences = differences_between(plan.conditions, last.conditions);
    if (last.isolation == Isolation::trusted && plan.isolation == Isolation::sandboxed)
        differences.emplace_back("it is sandboxed, not --trusted");
    if (differences.empty()) return;
    log_warning(
        fmt::format("this run differs from the last in {}: {}. That run's battles do not count here; "
                    "`tankyard rankings DB "
                    "--run {}` still shows its table",
                    database.connection().name(), joined(differences, "; "), database.run().number));
}

}  // namespace

/// The thread in run() and its workers change the scoreboard, under the lock. They alone may read the current
/// stage without it.
class Tournament::Running {
public:
    explicit Running(TournamentSetup given) : setup(std::move(given)), scoreboard(plan_for(setup)) {
        std::map<std::string_view, EntrantPtr> named;
        for (const EntrantPtr& entrant : setup.admitted.entrants) named[entrant->name] = entrant;
        for (const StoredEntrant& stored : scoreboard.plan().entrants)
            entrants_.push_back(named.at(stored.name));
        for (uint64_t index = 0; index < scoreboard.schedule().size(); ++index)
            progress.total += is_own(index) ? 1 : 0;
    }

    void run(const std::stop_token& stop) {
        std::optional<Database> database;
        std::optional<BattleInserter> inserter;
        PlanIds ids;
        if (!setup.database.empty()) {
            check_before_entering(setup.database, scoreboard.plan());
            database.emplace(setup.database, Database::Access::write);
            database->transact([&] {
                ids = database->set_plan(scoreboard.plan());
                BotInserter bots(*database);
                for (const EntrantPtr& entrant : own_entrants()) bots.add(*entrant);
            });
            // A shard's file is made to be read from another machine, where a write-ahead log is unsafe.
            if (setup.shard.count == 1) database->share();
            inserter.emplace(*database, ids, scoreboard.schedule().size());
        }
        do {
            std::optional<BattleWriter> writer;
            if (database) {
                if (const Bracket& bracket = scoreboard.schedule().bracket(); !bracket.empty())
                    database->transact([&] { database->add_draws(bracket); });
                // Whoever remembers battles may want to show them, from their stored orders.
                const Detail detail = setup.remembered_battles == 0 ? Detail::totals : Detail::rounds;
                for_each_battle(*database, ids, detail, [&](const StoredBattle& battle) {
                    record(battle.scheduled, battle.result, false);
                    for (size_t side = 0; side < battle.result.sides.size(); ++side) {
                        if (!battle.result.sides[side].repeats)
                            setup.play.repeat_check->mark(*entrants_[battle.scheduled.lineup[side]]);
                    }
                });
                writer.emplace(*database, [&](const StoredBattle& battle) { inserter->add(battle); }, stop);
            }
            play_stage(writer ? &*writer : nullptr, stop);
            if (writer) writer->finish();
        } while (advance() && !stop.stop_requested());
    }

    /// With the lock held. Moves `index` past the next battle of the stage that this shard has yet to finish.
    std::optional<BattleJob> next_job(uint64_t& index) const {
        const Stage* stage = scoreboard.schedule().stage();
        for (; stage && index < stage->size(); ++index) {
            if (!is_own(index) || scoreboard.is_recorded(index)) continue;
            const uint64_t found = index++;
            return job_for(id_of(found), stage->at(found));
        }
        return std::nullopt;
    }

    BattleJob job_for(uint64_t id, const ScheduledBattle& scheduled) const {
        BattleJob job{id, setup.rules, scheduled.seed, {}};
        for (const size_t entrant : scheduled.lineup) job.entrants.push_back(entrants_[entrant]);
        return job;
    }

    const TournamentSetup setup;
    mutable std::mutex mutex;
    Scoreboard scoreboard;
    TournamentProgress progress;
    std::deque<StoredBattle> finished;

private:
    bool is_own(uint64_t index) const {
        return setup.shard.count == 1 ||
               shard_of(index, scoreboard.schedule().size(), setup.shard.count) == setup.shard.number;
    }

    /// Those that have a battle in this shard.
    std::vector<EntrantPtr> own_entrants() const {
        if (setup.shard.count == 1) return entrants_;
        std::vector<EntrantPtr> own(entrants_.size());
        const Stage& stage = *scoreboard.schedule().stage();
        size_t found = 0;
        for (uint64_t index = 0; index < stage.size() && found < own.size(); ++index) {
            if (!is_own(index)) continue;
            for (const size_t entrant : stage.at(index).lineup)
                found += std::exchange(own[entrant], entrants_[entrant]) ? 0 : 1;
        }
        std::erase(own, nullptr);
        return own;
    }

    uint64_t id_of(uint64_t index) const { return scoreboard.schedule().stage_start() + index + 1; }

    void play_stage(BattleWriter* writer, const std::stop_token& stop) {
        const Schedule& schedule = scoreboard.schedule();
        uint64_t index = 0;
        const auto next = [&] {
            const std::lock_guard lock(mutex);
            return next_job(index);
        };
        const auto on_result = [&](const BattleJob& job, BattleResult result) {
            ScheduledBattle scheduled = schedule.stage()->at(job.id - 1 - schedule.stage_start());
            record(scheduled, result, true);
            if (writer) writer->add({job.id, std::move(scheduled), std::move(result)});
        };
        play_battles(next, on_result, setup.play, stop);
    }

    void record(const ScheduledBattle& scheduled, const BattleResult& result, bool is_new) {
        const std::lock_guard lock(mutex);
        const std::optional<uint64_t> index = scoreboard.record(scheduled, result);
        if (!index) return;
        progress.done += is_own(*index) ? 1 : 0;
        progress.played += is_new ? 1 : 0;
        if (setup.remembered_battles == 0) return;
        if (finished.size() == setup.remembered_battles) finished.pop_front();
        BattleResult& kept = finished.emplace_back(StoredBattle{id_of(*index), scheduled, result}).result;
        kept.round_turns = std::vector<int>();
        for (SideResult& side : kept.sides) side.rounds = std::vector<RoundScore>();
    }

    bool advance() {
        const std::lock_guard lock(mutex);
        return scoreboard.advance();
    }

    /// By number.
    std::vector<EntrantPtr> entrants_;
};

Tournament::Tournament(TournamentSetup setup) : running_(std::make_unique<Running>(std::move(setup))) {}

Tournament::~Tournament() = default;

void Tournament::run(const std::stop_token& stop) {
    running_->run(stop);
}

const TournamentSetup& Tournament::setup() const {
    return running_->setup;
}

const Plan& Tournament::plan() const {
    return running_->scoreboard.plan();
}

const Scoreboard& Tournament::scoreboard() const {
    return running_->scoreboard;
}

TournamentProgress Tournament::progress() const {
    const std::lock_guard lock(running_->mutex);
    return running_->progress;
}

Standings Tournament::standings() const {
    const std::lock_guard lock(running_->mutex);
    return running_->scoreboard.standings();
}

std::vector<BattleJob> Tournament::upcoming(size_t count) const {
    const std::lock_guard lock(running_->mutex);
    std::vector<BattleJob> jobs;
    for (uint64_t index = 0, looked_at = 0; jobs.size() < count && looked_at < 100 * count; ++looked_at) {
        std::optional<BattleJob> job = running_->next_job(index);
        if (!job) break;
        if (running_->setup.play.repeat_check->unrepeatable_sides(*job).empty())
            jobs.push_back(std::move(*job));
    }
    return jobs;
}

std::vector<StoredBattle> Tournament::finished_since(uint64_t& seen) const {
    const std::lock_guard lock(running_->mutex);
    const std::deque<StoredBattle>& finished = running_->finished;
    const uint64_t count = running_->scoreboard.tally().battles();
    const auto unseen = std::min<uint64_t>(count - std::exchange(seen, count), finished.size());
    return {finished.end() - static_cast<ptrdiff_t>(unseen), finished.end()};
}

BattleJob Tournament::job_of(const StoredBattle& battle) const {
    BattleJob job = running_->job_for(battle.id, battle.scheduled);
    job.counted = std::make_shared<CountedResult>(CountedResult{battle.result});
    return job;
}

}  // namespace tankyard::arena
