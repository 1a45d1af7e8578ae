// What to play, and how.
#pragma once

#include <stop_token>

#include "core/referee/observer.hpp"
#include "loading/compiling/libraries.hpp"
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
    /// End with notes on what is surely a slip in a bot.
    bool show_notes = false;
    /// Where to write the blobs that bots hand back; empty to drop them.
    std::filesystem::path save_data;
    /// Whether each bot's blob also goes into its own data folder, for its next battle.
    bool keep_data = false;
    /// Where to write each bot's whole log; empty for nowhere.
    std::filesystem::path log_folder;
    /// Set by play_battles(): the names of a battle's files must then tell it from the others.
    bool is_one_of_many = false;
    /// For the bots that are compiled.
    Libraries libraries;
    bool compile_quickly = false;
    /// A Robocode robots folder, where the names of bots are looked for first; empty for none.
    std::filesystem::path robots;
};

/// InputError unless the job's tanks can fight under its rules.
void require_playable(const BattleJob& job);

/// The job's bots, by seat.
std::vector<const BotProgram*> programs_of(const BattleJob& job);

class BattleProtocol;

/// The job's entrants must outlive it.
BattleProtocol protocol_for(const BattleJob& job, const PlayOptions& options, BattleObserver* observer);

}  // namespace tankyard::arena
