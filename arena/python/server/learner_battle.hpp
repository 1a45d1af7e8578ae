#pragma once

#include <tankyard/learn/pilot.hpp>

#include "runner/driver/battle_driver.hpp"

namespace tankyard::arena::python {

/// All that decides a battle in which the caller drives the first seats.
struct BattleLog {
    BattleJob job;
    size_t learners = 0;
    learn::Controls controls;
    /// Every action so far, a learner after another.
    std::vector<float> actions{};
};

/// Drives the learners' seats of a battle from its log, which may grow meanwhile. Each turn: call(), wait for
/// the driver's hand-off, and advance() once it no longer wants an action.
class LearnerBattle {
public:
    /// Adds the battle to `driver`. That, `log` and `observer`, which may be null, must outlive it.
    LearnerBattle(BattleDriver& driver, const BattleLog& log, BattleObserver* observer);

    DrivenBattle::Step step() const { return driven_.step; }
    /// Has the learners look at the turn, and calls their opponents.
    void call();
    bool wants_action() const { return is_due_ && actions_taken_ == log_.actions.size(); }
    void advance();
    /// Whether the driver has sent it back to its start since the last call. It then plays the log again.
    bool take_restart();
    /// Takes it out of the driver, after which it must not be used.
    void leave() { driver_.remove(driven_); }

    bool is_round_over() const { return !protocol().is_loading() && battle().round().over(); }
    BattleProtocol& protocol() const { return *driven_.protocol; }
    const Battle& battle() const { return protocol().battle(); }
    const learn::Pilot& pilot(size_t seat) const { return pilots_[seat]; }

private:
    BattleDriver& driver_;
    DrivenBattle& driven_;
    const BattleLog& log_;
    std::vector<learn::Pilot> pilots_;
    size_t action_size_;
    size_t actions_taken_ = 0;
    bool is_due_ = false;
};

}  // namespace tankyard::arena::python
