#include "tournament/store/battle_cache.hpp"

#include <utility>

#include "support/text.hpp"
#include "tournament/store/battle_writer.hpp"

namespace tankyard::arena {
namespace {

/// What makes a row of the table `entrants`.
std::string identity_of(const StoredEntrant& entrant) {
    return entrant.name + '\0' + entrant.content_hash + '\0' + joined(entrant.members, "\n") + '\0';
}

}  // namespace

BattleCache::BattleCache(const std::filesystem::path& path, const StoredConditions& conditions) {
    if (path.empty()) return;
    if (!Database::is_unused(path)) {
        const Database database(path, Database::Access::read);
        check_database(database);
        load(database, database.condition_ids(conditions));
    }
    Database& database = database_.emplace(path, Database::Access::write);
    PlanIds ids;
    database.transact([&] { ids.conditions.own = database.add_conditions(conditions); });
    database.share();
    inserter_.emplace(database, ids, 0, BattleInserter::Key::seed);
    bot_inserter_.emplace(database);
}

void BattleCache::load(const Database& database, const ConditionIds& ids) {
    std::map<size_t, std::string> identities;
    for_each_battle(database, ids, Detail::totals, [&](const StoredBattle& battle) {
        Key key{"", battle.scheduled.seed};
        for (const size_t id : battle.scheduled.lineup) {
            if (!identities.contains(id)) identities[id] = identity_of(database.entrant(id));
            key.first += identities[id];
        }
        stored_.emplace(std::move(key), battle.result);
    });
}

void BattleCache::play(const NextJob& next, const OnResult& on_result, const PlayOptions& options,
                       const std::stop_token& stop) {
    if (!database_) {
        play_battles(next, on_result, options, stop);
        return;
    }
    BattleWriter writer(*database_, [this](const StoredBattle& battle) { store(battle); }, stop);
    const auto next_unplayed = [&]() -> std::optional<BattleJob> {
        while (!stop.stop_requested()) {
            std::optional<BattleJob> job = next();
            std::optional<BattleResult> result = job ? find(*job) : std::nullopt;
            if (!result) return job;
            on_result(*job, std::move(*result));
        }
        return std::nullopt;
    };
    const auto on_played = [&](const BattleJob& job, BattleResult result) {
        StoredBattle battle{1, {{}, 0, job.seed}, result};
        for (const EntrantPtr& entrant : job.entrants) battle.scheduled.lineup.push_back(number_of(entrant));
        writer.add(std::move(battle));
        on_result(job, std::move(result));
    };
    play_battles(next_unplayed, on_played, options, stop);
    writer.finish();
}

std::optional<BattleResult> BattleCache::find(const BattleJob& job) {
    Key key{"", job.seed};
    for (const EntrantPtr& entrant : job.entrants) key.first += identity_of(stored_form_of(*entrant));
    const auto known = stored_.find(key);
    if (known == stored_.end()) return std::nullopt;
    ++found_;
    BattleResult result = known->second;
    result.rounds = job.rules.rounds;
    for (size_t side = 0; side < result.sides.size(); ++side)
        result.sides[side].name = job.entrants[side]->name;
    return result;
}

size_t BattleCache::number_of(const EntrantPtr& entrant) {
    const auto [known, is_new] = numbers_.emplace(identity_of(stored_form_of(*entrant)), numbers_.size());
    const std::lock_guard lock(new_entrants_mutex_);
    if (is_new) new_entrants_.push_back(entrant);
    return known->second;
}

void BattleCache::store(const StoredBattle& battle) {
    std::unique_lock lock(new_entrants_mutex_);
    const std::vector<EntrantPtr> entrants = std::exchange(new_entrants_, {});
    lock.unlock();
    for (const EntrantPtr& entrant : entrants) {
        inserter_->add_entrant(database_->add_entrant(stored_form_of(*entrant)));
        bot_inserter_->add(*entrant);
    }
    inserter_->add(battle);
}

}  // namespace tankyard::arena
