// Notes for a bot's author on what is surely a slip. What might be a tactic gets none.
#pragma once

#include <tankyard/detail/records.hpp>

#include "core/notes/tree_trace.hpp"
#include "core/referee/round.hpp"

namespace tankyard::arena {

/// Follows one seat through a battle.
class Slips {
public:
    /// The debug output that it reads.
    static constexpr uint32_t wants = TANKYARD_WANTS_LOG | TANKYARD_WANTS_TREE;

    /// The records must be well formed.
    void see_output(detail::Records records);
    void see_orders(const TankyardOrders& orders);
    /// Call it after each step.
    void see_step(const Round& round, size_t seat);

    /// For the battle's end. Each follows the bot's name, and there is at most one of a kind.
    std::vector<std::string> notes() const;

private:
    /// Those fired while every enemy stood where it had begun the round.
    struct EasyShots {
        int fired = 0;
        int hits = 0;
        /// Further from every enemy than a gun turns in a turn.
        int wild = 0;
    };

    TankyardLostOrders lost_{};
    bool ordered_no_power_ = false;
    bool has_fired_ = false;
    bool enemy_has_moved_ = false;
    EasyShots in_round_;
    EasyShots in_battle_;
    bool had_wild_round_ = false;
    TreeTrace tree_;
};

}  // namespace tankyard::arena
