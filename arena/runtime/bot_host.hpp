// The interface between the runner and the runtimes: somewhere a bot runs.
#pragma once

#include <sched.h>
#include <tankyard/detail/records.hpp>

#include "core/protocol/failure.hpp"
#include "runtime/limits.hpp"

namespace tankyard::arena {

struct HostOptions {
    /// How many battles it hosts at once. With one, the memory limit is exact.
    size_t slots = 1;
    bool sandboxed = true;
    Limits limits;
};

/// Runs one bot in one or more battles, each in a slot with globals of its own. A hand-off is: add calls,
/// send(), wait() until it has replied, and take the replies in the order of the calls. Nothing that it says
/// is believed.
class BotHost {
public:
    enum class Call { create, turn };
    enum class State { working, replied, ended };

    struct Reply {
        TankyardOrders orders;
        /// Not yet checked. Valid until the next reply is taken.
        detail::Records output;
    };

    virtual ~BotHost() = default;

    /// Room for the call's packet, to be followed by end_call(); null if the hand-off is too full for
    /// `most_bytes`.
    virtual void* begin_call(Call call, size_t slot, size_t most_bytes) = 0;
    virtual void end_call(size_t packet_bytes) = 0;
    /// Destroys the slot's bot, if it has one. There is no reply.
    virtual void add_destroy(size_t slot) = 0;
    virtual void send() = 0;

    /// Waits for at most `seconds`, which is under 1.
    virtual State wait(double seconds) = 0;

    /// Nothing if the reply is out of bounds. After a failure, the first holds what the bot had written so
    /// far.
    virtual std::optional<Reply> take_reply() = 0;
    /// What it has written straight to its descriptors 1 and 2 since the last call.
    virtual std::string take_raw_output() = 0;

    /// Once it has ended: what the machine did to it, as in "was killed from outside". Nothing if it was the
    /// bot's doing. A bot must have no way to bring this about.
    virtual std::optional<std::string> outside_cause() = 0;
    /// Otherwise, what the bot did. This may be slow.
    virtual Failure failure() = 0;
    /// The slot that it says it is, or was last, working for. Only a hint as to which battle went wrong.
    virtual std::optional<size_t> busy_slot() const = 0;

    /// The time to charge to its bots, from any starting point.
    virtual double cpu_seconds() const = 0;
    /// Whether it owes a reply and is asleep by its own choice, rather than running or waiting for a core.
    virtual bool is_idle() const = 0;
    virtual uint64_t peak_memory_bytes() const = 0;
    /// While this is false, each of several slots has been given just the memory that it would have had
    /// alone.
    virtual bool may_have_passed_memory_limit() const = 0;
    /// Whether it must be given no more battles.
    virtual bool is_worn_out() const = 0;

    virtual void move_to(const cpu_set_t& cores) = 0;
    /// A hint: whether it and the arena should yield the core to each other before they sleep.
    virtual void set_yielding(bool /*yields*/) {}
};

}  // namespace tankyard::arena
