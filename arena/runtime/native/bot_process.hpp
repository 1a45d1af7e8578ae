#pragma once

#include <tankyard/detail/records.hpp>

#include "loading/entrant.hpp"
#include "runtime/native/failure.hpp"
#include "system/child.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

/// The arena's end of a process that hosts one bot in one or more battles, each in a slot with its own copy
/// of the plugin. A hand-off is: add calls, send(), wait() until it has replied, and take the replies in
/// order.
class BotProcess {
public:
    enum class State { working, replied, ended };

    struct Reply {
        TankyardOrders orders;
        /// Not yet checked. Valid until the next reply is taken.
        detail::Records output;
    };

    /// With one slot, the memory limit is exact. With more, see may_have_passed_memory_limit().
    BotProcess(const BotProgram& program, size_t slots, bool confined, const Limits& limits);

    /// Room for the call's packet, to be followed by end_call(); null if the hand-off is too full for
    /// `most_bytes`. A slot's first call is its set-up.
    void* begin_call(channel::Operation operation, size_t slot, size_t most_bytes);
    void end_call(size_t packet_bytes) { request_bytes_ += packet_bytes; }
    /// The slot may be empty.
    void add_destroy(size_t slot) { add_request(channel::Operation::destroy, slot); }
    void send();

    /// Waits for at most `seconds`.
    State wait(double seconds);
    bool has_replied() const { return control().replies.count() == hand_off_; }

    /// Nothing if the reply is out of bounds. After a failure, the first holds what the bot had written so
    /// far.
    std::optional<Reply> take_reply();

    /// Why the process ended.
    Failure failure();

    /// What it has written straight to its descriptors 1 and 2 since the last call.
    std::string take_raw_output();

    /// Whether it must be given no more battles.
    bool is_worn_out() const { return control().worn_out != 0; }

    /// A process with several slots has twice the limit. While this is false, each of its bots has been given
    /// just the memory that it would have been given alone.
    bool may_have_passed_memory_limit() const;

    const Child& child() const { return *child_; }

private:
    channel::Control& control() const { return *reinterpret_cast<channel::Control*>(shared_->bytes()); }
    void await_ready();
    std::byte* add_request(channel::Operation operation, size_t slot);

    std::shared_ptr<const PluginImage> plugin_;
    Limits limits_;
    bool confined_;
    std::optional<SharedMapping> shared_;
    Descriptor raw_output_;
    std::optional<Child> child_;
    uint32_t hand_off_ = channel::ready;
    uint32_t call_count_ = 0;
    size_t request_bytes_ = 0;
    size_t reply_offset_ = channel::replies_offset;
    std::vector<uint64_t> output_;
};

}  // namespace tankyard::arena
