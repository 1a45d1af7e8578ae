// What a bot is told, in the ABI's terms. Nothing here may reveal what its tank did not sense.
#pragma once

#include "core/protocol/bot_inputs.hpp"
#include "core/referee/observer.hpp"

namespace tankyard::arena {

size_t most_setup_bytes(const Lineup& lineup, const BotInputs& inputs);

/// These write a packet to `out` and give its size.
size_t write_setup(void* out, const BattleSetup& battle, const Lineup& lineup, size_t seat,
                   const BotInputs& inputs, uint32_t wants, int first_round);
size_t write_observation(void* out, const Battle& battle, size_t seat, detail::Records messages);

inline size_t most_observation_bytes(const Tank& tank, detail::Records messages) {
    constexpr size_t round_events = 3;
    return sizeof(TankyardObservation) + (tank.events.size() + round_events) * sizeof(Event) +
           messages.byte_count();
}

}  // namespace tankyard::arena
