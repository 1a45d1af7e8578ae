// What is shown is what counted.
#pragma once

#include "core/protocol/outcome.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// The battle in `job.counted`: from its stored orders, or else by playing it again. `observer`, which may be
/// null, gets no call until the battle is known to have the stored hash. Throws BattleNotRepeated if it has
/// another.
Outcome play_as_counted(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                        const std::stop_token& stop);

}  // namespace tankyard::arena
