#pragma once

#include <span>

#include "referee/pieces.hpp"
#include "referee/setup.hpp"

namespace tankyard::arena {

/// One round under docs/rules.md, as a value.
class Round {
public:
    void order(size_t seat, const TankyardOrders& orders);
    void forfeit(size_t seat);
    void step();

    int turn() const;
    bool over() const;
    /// By seat, the dead too.
    std::span<const Tank> tanks() const;
    /// In flight, oldest first.
    std::span<const Bullet> bullets() const;
    /// From 1, once it is decided; 0 before that and for a forfeit.
    int place(size_t side) const;
};

}  // namespace tankyard::arena
