// The interface between the runner and the runtimes: somewhere a bot runs.
#pragma once

#include <tankyard/detail/records.hpp>

#include "core/protocol/failure.hpp"
#include "runtime/limits.hpp"
#include "runtime/world_options.hpp"

namespace tankyard::arena {

/// What stands between a bot and the referee.
enum class Separation {
    sandbox,
    /// A process of its own, with no restrictions.
    process,
    /// None: the bot runs in this process if its runtime allows that, with no limits.
    none
};

struct HostOptions {
    /// How many battles it hosts at once. With one, the memory limit is exact.
    size_t slots = 1;
    Separation separation = Separation::sandbox;
    Limits limits;
    WorldOptions world{};

    bool is_sandboxed() const { return separation == Separation::sandbox; }
};

/// Runs one bot in one or more battles, each in a slot with globals of its own. Nothing that it says is
/// believed. Unless it is a RemoteHost, it has one slot, and its reply is ready once end_call() returns.
class BotHost {
public:
    enum class Call { create, turn };

    struct Reply {
        TankyardOrders orders;
        /// Not yet checked. Valid until this thread takes another reply.
        detail::Records output;
    };

    virtual ~BotHost() = default;

    /// Room for the call's packet, to be followed by end_call(); null if there is none for `most_bytes`.
    virtual void* begin_call(Call call, size_t slot, size_t most_bytes) = 0;
    virtual void end_call(size_t packet_bytes) = 0;
    /// Nothing if the reply is out of bounds. After a failure, the first holds what the bot had written so
    /// far.
    virtual std::optional<Reply> take_reply() = 0;
    /// Destroys the slot's bot, if it has one. There is no reply.
    virtual void add_destroy(size_t slot) = 0;
};

/// A host that runs beside the arena, and so can be timed and can end without harm. A hand-off is: add calls,
/// send(), wait() until it has replied, and take the replies in the order of the calls.
class RemoteHost : public BotHost {
public:
    enum class State { working, replied, ended };

    virtual void send() = 0;
    /// Waits for at most `seconds`, which is under 1.
    virtual State wait(double seconds) = 0;
    /// What it has written straight to its standard output and error since the last call.
    virtual std::string take_raw_output() = 0;

    /// Once it has ended: what the machine did to it, as in "was killed from outside". Nothing if it was the
    /// bot's doing. A bot must have no way to bring this about.
    virtual std::optional<std::string> outside_cause() = 0;
    /// Otherwise, what the bot did. This may be slow.
    virtual Failure failure() = 0;
    /// For a failure that left the host standing: " in Bot::aim() at bot.cpp:12", if it can tell where the
    /// bot threw its exception or is still at work. This may be slow, and the host is then of no more use.
    virtual std::string place_of(FaultCause /*cause*/) { return ""; }
    /// The slot that it says it is, or was last, working for. Only a hint as to which battle went wrong.
    virtual std::optional<size_t> busy_slot() const { return 0; }

    /// The time to charge to its bots, from any starting point.
    virtual double cpu_seconds() const = 0;
    /// Whether it owes a reply and is asleep by its own choice, rather than running or waiting for a core.
    virtual bool is_idle() const = 0;
    virtual uint64_t peak_memory_bytes() const = 0;
    /// While this is false, each of several slots has been given just the memory that it would have had
    /// alone.
    virtual bool may_have_passed_memory_limit() const { return false; }
    /// Whether it must be given no more battles.
    virtual bool is_worn_out() const { return false; }
};

}  // namespace tankyard::arena
