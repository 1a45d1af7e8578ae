// Plays battles between hosted bots.
#pragma once

#include <functional>
#include <optional>

#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// Plays one battle on the calling thread. Throws InputError if the tanks do not fit, MachineError, and
/// Stopped.
BattleResult play_battle(const BattleJob& job, const PlayOptions& options, BattleObserver* observer = nullptr,
                         const std::stop_token& stop = {});

struct RecordOptions;

/// The same, into a replay if `record` names a file.
BattleResult record_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                           const std::stop_token& stop = {});

using NextJob = std::function<std::optional<BattleJob>()>;
using OnResult = std::function<void(const BattleJob&, BattleResult)>;

/// Plays battles until `next` has given nothing and all have finished, or until `stop`, which drops those
/// under way. The callbacks come from several threads, one at a time, and results come in any order. An
/// exception from either stops the rest and is rethrown.
///
/// A few battles are played twice. An entrant that plays otherwise the second time gets processes of its own,
/// and its results have `repeats` false and a `replay`.
///
/// Sandboxed battles go fastest when neighbours in the order share few bots, as in tiles of a round robin's
/// table. Battles that share a bot and a seed never share its process at once, so keep them far apart.
void play_battles(const NextJob& next, const OnResult& on_result, PlayOptions options,
                  const std::stop_token& stop = {});

}  // namespace tankyard::arena
