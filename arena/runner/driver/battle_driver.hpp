#pragma once

#include <functional>

#include "runner/driver/fault_judge.hpp"
#include "runner/driver/pacer.hpp"

namespace tankyard::arena {

/// Plays battles on one thread, in hosts of any kind. They advance side by side, so that a bot's process is
/// woken once for a turn of all its battles.
///
/// Call step() until it is empty. A caller that drives seats takes each turn apart instead: call(),
/// hand_off() if the battle is not yet answered, its own seats' replies to the battle's protocol, and
/// advance().
class BattleDriver {
public:
    using OnOutcome = std::function<void(const BattleJob&, Outcome)>;

    /// `options` must outlive it.
    BattleDriver(const PlayOptions& options, std::stop_token stop, ReadClock now = read_steady_clock)
        : options_(options), pool_(options, std::move(stop), now), pacer_(options.limits) {}

    bool empty() const { return battles_.empty(); }
    bool has_room() const;
    /// Whether the job could join now without costing more than it gains. Always true when empty.
    bool would_take(const BattleJob& job) const { return empty() || pool_.has_room_for(job); }

    /// A battle with an observer may not restart, so give one only when `options.batch` is 1.
    DrivenBattle& add(BattleJob job, BattleObserver* observer = nullptr);

    /// Plays a turn of as many battles as is wise, and passes on those that end. Throws as hand_off() does.
    void step(const OnOutcome& on_outcome);

    /// Adds the calls that are due to the next hand-off.
    void call(DrivenBattle& battle);
    bool has_calls() const { return !called_.empty(); }
    /// Answers each battle that was called. Any battle may go back to its start instead. Throws Stopped, and
    /// MachineError.
    void hand_off();
    static void advance(DrivenBattle& battle) {
        battle.protocol->advance();
        battle.step = DrivenBattle::Step::to_call;
    }
    /// Forgets a battle, finished or not.
    void remove(DrivenBattle& battle);

private:
    void start(DrivenBattle& battle);
    void place(Placement& seat, uint64_t seed);
    bool call_seat(DrivenBattle& battle, size_t seat);
    void take_replies(DrivenBattle& battle);
    void take_reply(DrivenBattle& battle, size_t seat);
    Outcome finish(DrivenBattle& battle);

    const PlayOptions& options_;
    HostPool pool_;
    Pacer pacer_;
    FaultJudge judge_;
    std::list<DrivenBattle> battles_;
    /// In the order of their calls, which is that of each host's replies.
    std::vector<DrivenBattle*> called_;
    bool has_endings_ = false;
    size_t tank_count_ = 0;
};

/// Runs between a battle's turns, and may throw.
using BetweenTurns = std::function<void(BattleProtocol&)>;

/// Plays one battle with each bot in a host of its own, where every fault is charged exactly.
Outcome play_apart(const BattleJob& job, PlayOptions options, BattleObserver* observer,
                   const std::stop_token& stop, const BetweenTurns& between_turns = {});

}  // namespace tankyard::arena
