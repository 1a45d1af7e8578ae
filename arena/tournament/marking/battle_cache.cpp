#include "tournament/marking/battle_cache.hpp"

#include <algorithm>
#include <utility>

#include "runner/repeats/repeat_check.hpp"
#include "support/text.hpp"
#include "tournament/store/battle_writer.hpp"

namespace tankyard::arena {
namespace {

/// What makes a row of the table `entrants`.
std::string identity_of(const StoredEntrant& entrant) {
    return entrant.name + '\0' + entrant.content_hash + '\0' + joined(entrant.members, "\n") + '\0';
}

}  // namespace

BattleIndex::BattleIndex(const Database& database, const std::vector<StoredConditions>& conditions) {
    std::map<size_t, std::string> identities;
    for (const StoredConditions& each : conditions) {
        auto& battles = by_rules_.emplace_back(each.conditions.rules, std::map<Key, StoredBattle>()).second;
        for_each_battle(database, database.condition_ids(each), Detail::totals,
                        [&](const StoredBattle& battle) {
                            Key key{"", battle.scheduled.seed};
                            for (const size_t id : battle.scheduled.lineup) {
                                if (!identities.contains(id))
                                    identities[id] = identity_of(database.entrant(id));
                                key.first += identities[id];
                            }
                            battles.emplace(std::move(key), battle);
                        });
    }
}

std::optional<StoredBattle> BattleIndex::find(const BattleJob& job) const {
    const auto alike =
        std::ranges::find_if(by_rules_, [&](const auto& each) { return each.first == job.rules; });
    if (alike == by_rules_.end()) return std::nullopt;
    Key key{"", job.seed};
    for (const EntrantPtr& entrant : job.entrants) key.first += identity_of(stored_form_of(*entrant));
    const auto known = alike->second.find(key);
    if (known == alike->second.end()) return std::nullopt;
    StoredBattle battle = known->second;
    battle.result.rounds = job.rules.rounds;
    for (size_t side = 0; side < battle.result.sides.size(); ++side)
        battle.result.sides[side].name = job.entrants[side]->name;
    return battle;
}

BattleCache::BattleCache(const std::filesystem::path& path, std::vector<StoredConditions> conditions)
    : conditions_(std::move(conditions)) {
    if (path.empty()) return;
    if (!Database::is_unused(path)) {
        const Database database(path, Database::Access::read);
        check_database(database);
        stored_ = BattleIndex(database, conditions_);
    }
    Database& database = database_.emplace(path, Database::Access::write);
    std::vector<PlanIds> ids(conditions_.size());
    database.transact([&] {
        for (size_t i = 0; i < ids.size(); ++i)
            ids[i].conditions.own = database.add_conditions(conditions_[i]);
    });
    database.share();
    for (const PlanIds& each : ids) inserters_.emplace_back(database, each, 0, BattleInserter::Key::seed);
    bot_inserter_.emplace(database);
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
            std::optional<StoredBattle> known = job ? stored_.find(*job) : std::nullopt;
            if (!known) return job;
            ++found_;
            for (size_t side = 0; side < job->entrants.size(); ++side) {
                if (!known->result.sides[side].repeats) options.repeat_check->mark(*job->entrants[side]);
            }
            on_result(*job, std::move(known->result));
        }
        return std::nullopt;
    };
    const auto on_played = [&](const BattleJob& job, BattleResult result) {
        // Until it is stored, its id is the place of its conditions.
        const auto own = std::ranges::find_if(
            conditions_, [&](const StoredConditions& each) { return each.conditions.rules == job.rules; });
        StoredBattle battle{static_cast<uint64_t>(own - conditions_.begin()), {{}, 0, job.seed}, result};
        for (const EntrantPtr& entrant : job.entrants) battle.scheduled.lineup.push_back(number_of(entrant));
        writer.add(std::move(battle));
        on_result(job, std::move(result));
    };
    play_battles(next_unplayed, on_played, options, stop);
    writer.finish();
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
        const uint64_t id = database_->add_entrant(stored_form_of(*entrant));
        for (BattleInserter& inserter : inserters_) inserter.add_entrant(id);
        bot_inserter_->add(*entrant);
    }
    inserters_.at(battle.id).add({1, battle.scheduled, battle.result});
}

}  // namespace tankyard::arena
