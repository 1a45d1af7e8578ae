// Lets `challenge`, `compare` and `tune` resume: the same battles are asked for again, and those in the file
// are not played.
#pragma once

#include <mutex>

#include "runner/play.hpp"
#include "tournament/store/battle_rows.hpp"
#include "tournament/store/bot_rows.hpp"

namespace tankyard::arena {

/// The battles that a file holds under some conditions, which differ only in their rules.
class BattleIndex {
public:
    BattleIndex() = default;
    BattleIndex(const Database& database, const std::vector<StoredConditions>& conditions);

    /// The one with the job's rules, entrants and seed, without its rounds.
    std::optional<StoredBattle> find(const BattleJob& job) const;

private:
    /// A battle's entrants and seed.
    using Key = std::pair<std::string, uint64_t>;

    std::vector<std::pair<BattleRules, std::map<Key, StoredBattle>>> by_rules_;
};

class BattleCache {
public:
    /// With an empty path it only plays. InputError if the file cannot be used.
    BattleCache(const std::filesystem::path& path, std::vector<StoredConditions> conditions);

    /// As play_battles(), for jobs and options that match one of the conditions. A job that was in the file
    /// on opening is answered from there, without its rounds. The others are stored with their bots.
    void play(const NextJob& next, const OnResult& on_result, const PlayOptions& options,
              const std::stop_token& stop);

    /// How many jobs have been answered from the file.
    uint64_t found() const { return found_; }
    /// Null without a path. Not for use during play().
    Database* database() { return database_ ? &*database_ : nullptr; }

private:
    size_t number_of(const EntrantPtr& entrant);
    void store(const StoredBattle& battle);

    std::vector<StoredConditions> conditions_;
    std::optional<Database> database_;
    /// By conditions.
    std::vector<BattleInserter> inserters_;
    std::optional<BotInserter> bot_inserter_;
    BattleIndex stored_;
    uint64_t found_ = 0;
    std::map<std::string, size_t> numbers_;
    /// The writer's thread takes them from here, in order of number.
    std::vector<EntrantPtr> new_entrants_;
    std::mutex new_entrants_mutex_;
};

}  // namespace tankyard::arena
