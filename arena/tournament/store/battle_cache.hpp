// Lets `compare` and `tune` resume: the same battles are asked for again, and those in the file are not
// played.
#pragma once

#include <mutex>

#include "runner/play.hpp"
#include "tournament/store/battle_rows.hpp"
#include "tournament/store/bot_rows.hpp"

namespace tankyard::arena {

class BattleCache {
public:
    /// With an empty path it only plays. InputError if the file cannot be used.
    BattleCache(const std::filesystem::path& path, const StoredConditions& conditions);

    /// As play_battles(), for jobs that have the conditions' rules and options that match them. A job with
    /// the entrants and seed of one that was in the file on opening is answered from there, without its
    /// rounds. The others are stored with their bots.
    void play(const NextJob& next, const OnResult& on_result, const PlayOptions& options,
              const std::stop_token& stop);

    /// How many jobs have been answered from the file.
    uint64_t found() const { return found_; }

private:
    /// A battle's entrants and seed.
    using Key = std::pair<std::string, uint64_t>;

    void load(const Database& database, const ConditionIds& ids);
    std::optional<BattleResult> find(const BattleJob& job);
    size_t number_of(const EntrantPtr& entrant);
    void store(const StoredBattle& battle);

    std::optional<Database> database_;
    std::optional<BattleInserter> inserter_;
    std::optional<BotInserter> bot_inserter_;
    std::map<Key, BattleResult> stored_;
    uint64_t found_ = 0;
    std::map<std::string, size_t> numbers_;
    /// The writer's thread takes them from here, in order of number.
    std::vector<EntrantPtr> new_entrants_;
    std::mutex new_entrants_mutex_;
};

}  // namespace tankyard::arena
