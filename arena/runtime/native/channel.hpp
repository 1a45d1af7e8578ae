// The memory that the arena shares with one bot's process: a control block, then requests, then replies.
// A hand-off carries one call for each of any number of battles. The bot can write to all of it at any time,
// so the arena copies what it reads before checking it, and never reads back what it wrote.
#pragma once

#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <ctime>

#include "runtime/native/loaded_bot.hpp"

namespace tankyard::arena::channel {

/// The sandbox program's descriptors: after the standard three, the channel, then a plugin copy for each
/// slot.
inline constexpr int descriptor = 3;
inline constexpr int first_copy_descriptor = 4;

inline constexpr uintptr_t stack_bytes = uintptr_t{8} << 20U;

enum class Ending : uint32_t {
    none,
    signal,
    stack_overflow,
    no_memory,
    forbidden_call,
    exception,
    setup_failed
};

/// Innermost first: offsets into the plugin, then zeros.
using Frames = std::array<uint64_t, 12>;

/// The arena sends this to learn where a bot that is out of time is at work.
inline constexpr int where_signal = SIGPROF;

/// Written by a process as it dies.
struct CrashReport {
    Ending ending;
    /// The signal, or the system call.
    int32_t number;
    /// 1 if an allocation had failed before a signal.
    uint32_t was_short_of_memory;
    Frames frames;
    char text[512];
};

/// A counter that one process raises and the other waits on.
class FutexCounter {
public:
    uint32_t count() const { return count_.load(); }

    void ring(uint32_t count) {
        count_.store(count);
        if (listener_asleep_.load() != 0) syscall(SYS_futex, &count_, FUTEX_WAKE, 1, nullptr, nullptr, 0);
    }

    /// Sleeps while the count is `old`, for at most `timeout` if that is given. May return early. With
    /// `yields`, it first lets the core's other processes run, which may spare it the sleep.
    void wait(uint32_t old, const timespec* timeout, bool yields) {
        constexpr int most_yields = 2;
        for (int turn = 0; yields && turn < most_yields; ++turn) {
            sched_yield();
            if (count_.load() != old) return;
        }
        listener_asleep_.store(1);
        if (count_.load() == old) syscall(SYS_futex, &count_, FUTEX_WAIT, old, timeout, nullptr, 0);
        listener_asleep_.store(0, std::memory_order_relaxed);
    }

private:
    std::atomic<uint32_t> count_;
    std::atomic<uint32_t> listener_asleep_;
};

/// The count on `replies` once the process is confined and ready; each hand-off adds one, and
/// any other change means that the process has failed.
inline constexpr uint32_t ready = 1;

struct Control {
    alignas(64) FutexCounter requests;
    uint32_t call_count;
    /// How to wait for the next hand-off.
    std::atomic<bool> yields;
    alignas(64) FutexCounter replies;
    /// Set once a copy would not unload, after which the process must be given no new battles.
    std::atomic<uint32_t> worn_out;
    /// The slot of the call that is, or was last, being made.
    std::atomic<uint32_t> busy_slot;
    CrashReport crash_report;
    /// Of the latest exception, in a process with one slot.
    Frames throw_frames;
    /// The answer to where_signal, and whether the bot is running rather than asleep.
    Frames work_frames;
    FutexCounter has_said_where;
    std::atomic<bool> looks_for_loop;
};

enum class Operation : uint32_t { create, turn, destroy };

/// Followed by a set-up or an observation; a destroy has neither, and no reply.
struct Request {
    Operation operation;
    uint32_t slot;
};

/// Followed by `outbox.used` bytes of records.
struct Reply {
    TankyardOrders orders;
    TankyardOutbox outbox;
};

inline constexpr size_t requests_offset = 2048;
/// Enough for the largest team's messages in one turn. Untouched pages cost nothing.
inline constexpr size_t requests_bytes = size_t{48} << 20U;
inline constexpr size_t replies_offset = requests_offset + requests_bytes;
static_assert(sizeof(Control) <= requests_offset);

constexpr size_t size_for(size_t slots) {
    return replies_offset + slots * (sizeof(Reply) + outbox_bytes);
}

}  // namespace tankyard::arena::channel
