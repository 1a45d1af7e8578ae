#pragma once

#include "core/protocol/bot_output.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

/// What an author wants to know about a bot that loads.
struct Examination {
    Introduction introduction;
    int rounds = 0;
    uint64_t turns = 0;
    /// Of the busiest member, for a team. The time includes the hand-off between processes.
    double seconds_per_turn = 0;
    uint64_t peak_memory_bytes = 0;
    std::vector<Fault> faults;
    std::vector<std::string> warnings;
    /// Whether the same seed gave the same battle each time.
    bool repeats = true;
};

/// Plays the entrant against sample bots, and then again.
Examination examine_entrant(const EntrantPtr& entrant, RuleSet rule_set, const PlayOptions& options);

}  // namespace tankyard::arena
