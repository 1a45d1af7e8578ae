#pragma once

#include <span>

#include "core/protocol/record_buffer.hpp"
#include "core/referee/setup.hpp"

namespace tankyard::arena {

/// Carries messages between teammates. They arrive on the next turn, in their senders' order of seats.
class TeamMessages {
public:
    explicit TeamMessages(size_t seats) : sent_(seats), received_(seats) {}

    /// Takes the messages among one call's well-formed output. False if it dropped any for being over a
    /// limit. Robocode's robots have higher ones.
    bool post(size_t sender, detail::Records output, bool is_robot = false);

    /// Replaces what each seat has received by what has been posted since.
    void deliver(std::span<const SeatSetup> seats);

    /// As events.
    detail::Records received(size_t seat) const { return received_[seat].records(); }

    void clear();

private:
    std::vector<RecordBuffer> sent_;
    std::vector<RecordBuffer> received_;
    bool any_posted_ = false;
};

}  // namespace tankyard::arena
