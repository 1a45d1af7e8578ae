// What `compare` and `tune` measure a bot against.
#pragma once

#include "tournament/store/battle_cache.hpp"

namespace tankyard::arena {

struct Opposition {
    std::vector<EntrantPtr> opponents;
    /// Opponents that could not be entered, for the report.
    std::vector<Rejection> rejected;
    BattleRules rules;
    uint64_t seed = 0;
    PlayOptions play;

    /// InputError unless the bot and each opponent fit on the field.
    void require_room_for(const Entrant& bot) const;

    /// Draw `number` of an endless series, which meets the opponents in turn. Every bot gets the same seed
    /// and side for one draw, and each `series` has seeds of its own.
    BattleJob job(uint64_t id, const EntrantPtr& bot, std::string_view series, uint64_t number) const;

    /// Whose battles are stored in `database`, unless that is empty.
    BattleCache open_cache(const std::filesystem::path& database, Purpose purpose) const;
};

/// The bot's part in the result of such a job, and its share of the points.
const SideResult& own_side(const BattleResult& result);
double own_share(const BattleResult& result);

}  // namespace tankyard::arena
