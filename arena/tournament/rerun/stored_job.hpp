// A battle in a results database, ready to be played again.
#pragma once

#include "tournament/rerun/stored_bots.hpp"

namespace tankyard::arena {

struct StoredJob {
    BattleJob job;
    /// Play it with these.
    Limits limits;
    Isolation isolation = Isolation::unknown;
    /// As it was stored, without its rounds or the sides' names.
    BattleResult result;
};

/// InputError if there is no battle with this id, or a bot cannot be had.
StoredJob stored_job(const Database& database, StoredBots& bots, uint64_t id);

/// The same for one battle alone. Sets the limits in `options` to those that it had.
StoredJob stored_job(const std::filesystem::path& database, uint64_t id, PlayOptions& options);

/// Throws, with the likely cause, unless the battle went as it did when it was stored.
void require_same_course(const StoredJob& stored, const BattleResult& result, bool trusted);

}  // namespace tankyard::arena
