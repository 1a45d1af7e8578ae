#pragma once

#include "core/protocol/bot_output.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

struct ExaminationPlan {
    EntrantPtr entrant;
    /// The same, built with CompileOptions::checked; null if it has no sources.
    EntrantPtr checked;
    /// It plays a duel with each.
    std::vector<EntrantPtr> opponents;
    RuleSet rule_set = RuleSet::classic;
    int rounds = 0;
    uint64_t seed = 0;
};

/// What an author wants to know about a bot that loads.
struct Examination {
    Introduction introduction;
    int rounds = 0;
    uint64_t turns = 0;
    /// Of the busiest member, for a team. The times include the hand-off between processes.
    double seconds_per_turn = 0;
    TimedTurn slowest_turn;
    std::string slowest_turn_against;
    uint64_t peak_memory_bytes = 0;
    /// With those that only the checked build has.
    std::vector<Fault> faults;
    std::vector<std::string> warnings;
    /// Whether the same seed gave the same battle in every placement.
    bool repeats = true;
    /// Whether its play changes with what a member or other memory on the heap holds before it is set, and
    /// with what a local variable does.
    bool reads_unset_memory = false;
    bool reads_unset_local = false;
};

Examination examine_entrant(const ExaminationPlan& plan, const PlayOptions& options);

}  // namespace tankyard::arena
