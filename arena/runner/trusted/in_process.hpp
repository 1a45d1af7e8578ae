#pragma once

#include <functional>

#include "core/protocol/battle_protocol.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// Plays a battle of plugins loaded into this process, with no limits and no protection. `between_turns` runs
/// before each round of calls, and may throw.
Outcome play_in_process(const BattleJob& job, const PlayOptions& options, BattleObserver* observer,
                        const std::function<void(BattleProtocol&)>& between_turns);

}  // namespace tankyard::arena
