// A battle in a results database, ready to be played again.
#pragma once

#include "tournament/rerun/stored_bots.hpp"

namespace tankyard::arena {

/// A job that gives the stored battle or none, if it is played within that battle's limits. InputError if
/// there is no battle with this id, or a bot cannot be had.
BattleJob stored_job(const Database& database, StoredBots& bots, uint64_t id, Limits& limits);

/// The same for one battle alone. Sets the limits in `options`.
BattleJob stored_job(const std::filesystem::path& database, uint64_t id, PlayOptions& options);

}  // namespace tankyard::arena
