#pragma once

#include <tankyard/abi.h>

#include <algorithm>

#include "core/protocol/bot_inputs.hpp"
#include "core/referee/result.hpp"

namespace tankyard::arena {

/// For standard error: something that a bot printed, or a warning for its author.
struct ConsoleLine {
    bool warning = false;
    std::string text;
};

struct TimedTurn {
    double seconds = 0;
    int round = 0;
    int turn = 0;
};

/// What a bot ordered on seeing a turn.
struct TracedOrders {
    size_t seat;
    int round;
    int turn;
    TankyardOrders orders;
};

/// What one seat's bot used in a battle.
struct ResourceUse {
    double cpu_seconds = 0;
    uint64_t calls = 0;
    uint64_t peak_memory_bytes = 0;
    TimedTurn slowest_turn{};
};

/// All that a battle leaves behind.
struct Outcome {
    BattleResult result;
    /// By tank name.
    std::vector<NamedText> saved;
    std::vector<ConsoleLine> lines;
    /// By seat, if whoever ran the bots measured it. Exact only for bots that shared no process.
    std::vector<ResourceUse> resources;
    /// These two are empty unless whoever ran the bots had a reason to keep them.
    std::vector<TracedOrders> trace{};
    std::vector<std::string> replay_blocks{};
};

/// Whether the tank with this name has any fault.
inline bool has_faulted(const BattleResult& result, const std::string& tank) {
    return std::ranges::any_of(result.sides, [&](const SideResult& side) {
        return std::ranges::count(side.faults, tank, &Fault::bot) != 0;
    });
}

}  // namespace tankyard::arena
