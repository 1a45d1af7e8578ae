#pragma once

#include <tankyard/learn/pilot.hpp>

#include "core/protocol/battle_protocol.hpp"
#include "runner/job/battle_job.hpp"

namespace tankyard::arena::python {

/// All that decides a battle in which the caller drives the first seats.
struct BattleLog {
    BattleJob job;
    size_t learners = 0;
    learn::Controls controls;
    /// Every action so far, a learner after another.
    std::vector<float> actions{};
};

/// Plays the learners' seats of a battle from its log, which may grow meanwhile. Each turn: look(), call the
/// other seats that are due, and advance() once it no longer wants an action.
class LearnerBattle {
public:
    /// `log` and `observer`, which may be null, must outlive it.
    LearnerBattle(const BattleLog& log, const PlayOptions& options, BattleObserver* observer);

    void look();
    bool wants_action() const { return is_due_ && actions_taken_ == log_.actions.size(); }
    void advance();

    bool is_round_over() const { return !protocol_.is_loading() && protocol_.battle().round().over(); }
    BattleProtocol& protocol() { return protocol_; }
    const Battle& battle() const { return protocol_.battle(); }
    const learn::Pilot& pilot(size_t seat) const { return pilots_[seat]; }

private:
    const BattleLog& log_;
    std::vector<learn::Pilot> pilots_;
    size_t action_size_;
    size_t actions_taken_ = 0;
    bool is_due_ = false;
    BattleProtocol protocol_;
};

}  // namespace tankyard::arena::python
