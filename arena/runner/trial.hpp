// Tries a bot out, in a process of its own.
#pragma once

#include "core/protocol/bot_output.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena {

struct LoadTrial {
    Introduction introduction;
    /// Printable, with what it printed on the way.
    std::optional<std::string> failure;
};

/// Loads a bot and lets it make itself, but plays no turn.
LoadTrial try_loading(const BotProgram& program, const PlayOptions& options,
                      const std::stop_token& stop = {});

/// What is wrong with the parameters that the user gave, with the right ones.
std::optional<std::string> problem_with_parameters(const BotProgram& program,
                                                   const Introduction& introduction);

/// The entrant against the sample `hunter`, on a fixed seed.
BattleJob sparring_job(EntrantPtr entrant, int rounds);

/// Why the entrant is too slow to enter a tournament, if it is.
std::optional<std::string> try_qualifying(const EntrantPtr& entrant, const PlayOptions& options,
                                          const std::stop_token& stop);

}  // namespace tankyard::arena
