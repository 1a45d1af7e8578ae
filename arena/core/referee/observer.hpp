#pragma once

#include <tankyard/detail/records.hpp>

#include "core/referee/battle.hpp"

namespace tankyard::arena {

inline constexpr uint32_t all_debug_output =
    TANKYARD_WANTS_LOG | TANKYARD_WANTS_VALUES | TANKYARD_WANTS_DRAWINGS | TANKYARD_WANTS_TREE;

struct Lineup {
    /// By side: a bot's or a team's name.
    std::vector<std::string> side_names;
    /// By seat.
    std::vector<std::string> tank_names;
};

/// Follows one battle: all that is needed to record it or show it. Calls come on the thread that plays, and
/// may block to set the pace, which no bot is charged for.
///
///     on_start
///     each round:  on_round_start
///                  each turn:  (on_output | on_fault | on_orders)...  on_step
///                  (on_output | on_fault)...  on_round_end
class BattleObserver {
public:
    virtual ~BattleObserver() = default;

    /// TANKYARD_WANTS_*: the debug output to ask the bots for. Read once.
    virtual uint32_t wants() const { return 0; }

    virtual void on_start(const BattleSetup& /*setup*/, const Lineup& /*lineup*/) {}
    virtual void on_round_start(const Battle& /*battle*/) {}

    /// What a bot sent on seeing the current turn: TANKYARD_OUTPUT_* records whose sizes and spans have been
    /// checked. Their text and numbers have not. What it printed comes as log records, and what it sent while
    /// loading comes on turn 0.
    virtual void on_output(const Battle& /*battle*/, size_t /*seat*/, detail::Records /*records*/) {}

    /// Battle::forfeit(seat) was called. `fault` is null in the rounds that a bot sits out after its last
    /// fault.
    virtual void on_fault(const Battle& /*battle*/, size_t /*seat*/, const Fault* /*fault*/) {}

    /// Battle::order(seat, orders) is about to be called. A person who drives the tank replaces them here.
    virtual void on_orders(const Battle& /*battle*/, size_t /*seat*/, TankyardOrders& /*orders*/) {}

    virtual void on_step(const Battle& /*battle*/) {}

    /// After Battle::end_round().
    virtual void on_round_end(const Battle& /*battle*/) {}
};

}  // namespace tankyard::arena
