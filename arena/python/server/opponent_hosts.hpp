#pragma once

#include "python/server/learner_battle.hpp"
#include "runner/batch/host_pool.hpp"
#include "runner/batch/sharing_policy.hpp"

namespace tankyard::arena::python {

/// A battle, and where its opponents run.
struct HostedBattle {
    struct Placement {
        /// Null until the bot next loads.
        PooledHost* host = nullptr;
        size_t slot = 0;
        const EntrantPtr* entrant = nullptr;
        const BotProgram* program = nullptr;
        /// A shared host failed while working for this battle.
        bool is_suspect = false;
    };

    bool awaits_replies = false;
    /// Whether the calls of the battle's current turn have been made.
    bool has_called = false;
    /// Set when the battle goes back to its start, for its owner to clear.
    bool was_restarted = false;
    int times_killed = 0;
    /// For the seats after the learners'.
    std::vector<Placement> opponents;
    BattleLog log;
    BattleObserver* observer = nullptr;
    std::optional<LearnerBattle> play;
};

/// Runs the opponents of one thread's battles, waking each bot's process once for all its battles.
///
/// It charges faults as Batch does. If a shared process fails, its battles go back to their start, and the
/// one that it was working for gets a process of its own. They catch up from their logs, so the caller sees
/// only that one's fault.
class OpponentHosts {
public:
    /// `options` must outlive it.
    OpponentHosts(const PlayOptions& options, size_t battles, std::stop_token stop);

    HostedBattle& battle(size_t index) { return battles_[index]; }

    /// Replaces whatever `battle` was playing.
    void start(HostedBattle& battle, BattleLog log);
    /// Lets go of its opponents.
    void finish(HostedBattle& battle);

    /// Has the learners look at the turn, and queues the opponents' calls.
    void call(HostedBattle& battle);
    bool has_calls() const { return !called_.empty(); }
    /// Makes the calls, and passes on the replies and the faults. Throws Stopped and MachineError.
    void hand_off();

private:
    using Placement = HostedBattle::Placement;

    void place(Placement& seat, uint64_t seed);
    static void vacate(Placement& seat);
    static bool take_reply(HostedBattle& battle, size_t seat);
    void handle_endings();
    void restart(HostedBattle& battle);

    const PlayOptions& options_;
    HostPool pool_;
    SharingPolicy sharing_;
    std::vector<HostedBattle> battles_;
    /// In the order of their calls, which is that of each host's replies.
    std::vector<HostedBattle*> called_;
};

}  // namespace tankyard::arena::python
