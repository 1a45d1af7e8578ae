#pragma once

#include "python/exchange/exchange.hpp"
#include "python/server/learner_battle.hpp"

namespace tankyard::arena::python {

/// Decides who plays in the battle of each seed.
class Matchmaker {
public:
    /// InputError if some choice of `shape.opponents` among `opponents` could not play under the rules.
    Matchmaker(const Shape& shape, BattleRules rules, std::vector<EntrantPtr> opponents);

    /// `chosen` gets the opponents' places in the caller's list: all in order, or else some at random.
    BattleLog battle_for(uint64_t seed, std::vector<int32_t>& chosen) const;

private:
    Shape shape_;
    /// With the learners alone.
    BattleJob job_;
    std::vector<EntrantPtr> opponents_;
};

}  // namespace tankyard::arena::python
