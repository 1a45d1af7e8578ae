// What a bot is told, in the ABI's terms. Nothing here may reveal what its tank did not sense.
#pragma once

#include "runner/play.hpp"

namespace tankyard::arena {

/// One tank of a job.
struct Member {
    const BotProgram* program;
    size_t side;
};

/// By seat.
std::vector<Member> members_of(const BattleJob& job);

/// A buffer of records, aligned as the ABI asks.
class RecordBuffer {
public:
    /// Space for `bytes` more. Pass it to keep() once it is filled.
    TankyardOutbox room(size_t bytes);
    void keep(const TankyardOutbox& filled) { size_ += filled.used; }
    void append(detail::Records records);
    void clear() { size_ = 0; }
    detail::Records records() const { return {words_.data(), size_}; }

private:
    std::vector<uint64_t> words_;
    size_t size_ = 0;
};

/// Adds a message as its receiver gets it.
void add_message_event(RecordBuffer& inbox, const TankyardMessage& sent, size_t sender);

size_t setup_bytes(const std::vector<Member>& members, size_t seat);

/// These write a packet to `out` and give its size.
size_t write_setup(void* out, const BattleJob& job, const std::vector<Member>& members, size_t seat,
                   uint32_t wants, int first_round);
size_t write_observation(void* out, const Battle& battle, size_t seat, detail::Records messages);

inline size_t most_observation_bytes(const Tank& tank, detail::Records messages) {
    constexpr size_t round_events = 3;
    return sizeof(TankyardObservation) + (tank.events.size() + round_events) * sizeof(Event) +
           messages.byte_count();
}

}  // namespace tankyard::arena
