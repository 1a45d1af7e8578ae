// Plays battles between hosted bots.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/referee/observer.hpp"
#include "loading/entrant.hpp"
#include "runtime/limits.hpp"

namespace tankyard::arena {

struct BattleJob {
    /// The caller's own; it comes back with the result.
    uint64_t id = 0;
    BattleRules rules;
    uint64_t seed = 0;
    /// By side.
    std::vector<EntrantPtr> entrants;
};

/// How battles are run. But for the limits, nothing here changes a result.
struct PlayOptions {
    bool trusted = false;
    Limits limits;
    /// Battles that run in parallel; 0 for one on each core.
    int jobs = 0;
    /// The most battles that a sandboxed bot's process hosts at once. With 1, no process outlives its battle.
    int batch = 32;
    /// Show the bots' logs and printed output on standard error.
    bool show_output = false;
    /// Where to write the blobs that bots hand back; empty to drop them.
    std::filesystem::path save_data;
};

/// InputError unless the job's tanks can fight under its rules.
void require_playable(const BattleJob& job);

/// Plays one battle on the calling thread. Throws InputError if the tanks do not fit, and Stopped.
BattleResult play_battle(const BattleJob& job, const PlayOptions& options, BattleObserver* observer = nullptr,
                         const std::stop_token& stop = {});

using NextJob = std::function<std::optional<BattleJob>()>;
using OnResult = std::function<void(const BattleJob&, BattleResult)>;

/// Plays battles until `next` has given nothing and all have finished, or until `stop`, which drops those
/// under way. The callbacks come from several threads, one at a time, and results come in any order. An
/// exception from either stops the rest and is rethrown.
///
/// Sandboxed battles go fastest when neighbours in the order share few bots, as in tiles of a round robin's
/// table. Battles that share a bot and a seed never share its process at once, so keep them far apart.
void play_battles(const NextJob& next, const OnResult& on_result, const PlayOptions& options,
                  const std::stop_token& stop = {});

}  // namespace tankyard::arena
