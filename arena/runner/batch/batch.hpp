#pragma once

#include <functional>

#include "runner/batch/host_pool.hpp"
#include "runner/batch/pacer.hpp"
#include "runner/batch/sharing_policy.hpp"

namespace tankyard::arena {

/// Battles that advance side by side, so that a bot's host is woken once for a turn of all its battles.
///
/// If a shared host crashes or exceeds a limit, no fault is recorded. Its battles restart, and the one that
/// it was working for gets a host of its own. Only there is a fault charged, so no result depends on the
/// sharing. A battle also restarts if the machine kills one of its hosts.
class Batch {
public:
    using OnOutcome = std::function<void(const BattleJob&, Outcome)>;

    /// `options` must outlive it.
    Batch(const PlayOptions& options, std::stop_token stop, ReadClock now = read_steady_clock)
        : options_(options), pool_(options, std::move(stop), now), pacer_(options.limits) {}

    bool empty() const { return battles_.empty(); }
    bool has_room() const;
    /// Whether the job could join now without costing more than it gains. Always true when empty.
    bool would_take(const BattleJob& job) const { return empty() || pool_.has_room_for(job); }

    /// A battle with an observer cannot restart, so use one only when `options.batch` is 1.
    BattleProtocol& add(BattleJob job, BattleObserver* observer = nullptr);

    /// Makes the calls that are due. False if a battle must restart instead of advancing. Throws Stopped, and
    /// MachineError if the machine keeps killing a battle's hosts.
    bool hand_off();

    /// Steps the battles that were just handed off, and passes on those that have ended.
    void advance(const OnOutcome& on_outcome);

private:
    /// Where one seat's bot runs.
    struct Placement {
        const EntrantPtr* entrant;
        const BotProgram* program;
        /// Null until it next loads.
        PooledHost* host = nullptr;
        size_t slot = 0;
        /// Its shared host failed while working for this battle.
        bool is_suspect = false;
        /// The size of the last shared host that failed.
        size_t failed_slots = 0;
        ResourceUse use{};
    };

    struct RunningBattle {
        BattleJob job;
        BattleProtocol protocol;
        bool is_observed;
        std::vector<Placement> seats{};
        bool handed_off = false;
        bool must_restart = false;
        int times_killed = 0;
    };

    void place(Placement& seat, uint64_t seed);
    static void vacate(Placement& seat);
    void post_call(RunningBattle& battle, size_t seat);
    static bool take_reply(RunningBattle& battle, size_t seat);
    void handle_endings();
    void handle_ending(RunningBattle& battle, size_t seat);
    void restart(RunningBattle& battle);
    Outcome finish(RunningBattle& battle);

    const PlayOptions& options_;
    HostPool pool_;
    Pacer pacer_;
    SharingPolicy sharing_;
    std::list<RunningBattle> battles_;
    size_t tank_count_ = 0;
    TimePoint next_pacing_;
};

using OnLines = std::function<void(const std::vector<ConsoleLine>&)>;

/// Plays one battle with each bot in a host of its own, where every fault is charged exactly. `on_lines`, if
/// given, takes the console lines as they come.
Outcome play_apart(const BattleJob& job, PlayOptions options, BattleObserver* observer,
                   const std::stop_token& stop, const OnLines& on_lines = {});

}  // namespace tankyard::arena
