#pragma once

#include "runner/play.hpp"

namespace tankyard::arena {

/// The battle with this id in a results database, ready to be played again. Sets the limits in `options` to
/// those that it had. InputError if there is no such battle, or one of its bots is gone or has changed.
BattleJob stored_job(const std::filesystem::path& database, uint64_t id, PlayOptions& options);

}  // namespace tankyard::arena
