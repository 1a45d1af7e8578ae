#pragma once

#include <span>

#include "core/referee/result.hpp"
#include "core/referee/round.hpp"

namespace tankyard::arena {

/// A battle as a value: it takes each seat's orders and steps. It may be copied at any turn.
///
///     each round:  start_round();  until round().over() { order() or forfeit(); step(); }  end_round();
class Battle {
public:
    /// problem_with(setup) must be nothing.
    explicit Battle(BattleSetup setup);

    /// Begins the next round, at turn 0.
    void start_round();

    /// Orders for the next step, which ignores what is NaN. Any bytes are safe.
    void order(size_t seat, const TankyardOrders& orders) { round_.order(seat, orders); }

    /// The tank dies in the next step, if it has not yet, and scores nothing for this round. Allowed until
    /// end_round().
    void forfeit(size_t seat) { round_.forfeit(seat); }

    void step();

    /// Adds the round, which must be over, to the totals.
    void end_round();

    const BattleSetup& setup() const { return setup_; }
    const Round& round() const { return round_; }
    /// From 1; 0 before the first.
    int round_number() const { return round_number_; }
    bool is_last_round() const { return round_number_ == setup_.rules.rounds; }

    /// Covers every turn so far.
    uint64_t hash() const { return hash_; }

    /// Of the rounds that have ended. Names and faults are for the caller to fill in.
    BattleResult result() const;

private:
    BattleSetup setup_;
    Round round_;
    int round_number_ = 0;
    uint64_t hash_ = 0;
    BattleResult totals_;
};

}  // namespace tankyard::arena
