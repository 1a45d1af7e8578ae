// What to play, and how.
#pragma once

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

/// The job's bots, by seat.
std::vector<const BotProgram*> programs_of(const BattleJob& job);

class BattleProtocol;

/// The job's entrants must outlive it.
BattleProtocol protocol_for(const BattleJob& job, const PlayOptions& options, BattleObserver* observer);

}  // namespace tankyard::arena
