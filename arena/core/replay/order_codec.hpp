#pragma once

#include <array>

#include "core/referee/pieces.hpp"
#include "core/replay/bytes.hpp"

namespace tankyard::arena {

/// Packs one tank's orders with no loss. Their digits are noise to zstd, so each number is stored as its
/// distance from the best of a few guesses, which the reader makes from the same tank and the same history.
class OrderCodec {
public:
    void write(ByteWriter& out, const TankyardOrders& orders, const Tank& tank);
    TankyardOrders read(ByteReader& in, const Tank& tank);

private:
    using Guesses = std::array<uint64_t, 4>;

    /// The last number given for one order, and the turn that would then have faced the nearest scan.
    struct History {
        double value = 0;
        double aim = 0;

        Guesses guesses(double aim_now) const;
    };

    /// Calls `code(value, guesses)` for each number that `orders.given` covers.
    template <class Code>
    void for_each_number(TankyardOrders& orders, const Tank& tank, Code code);

    std::array<History, 8> histories_;
};

}  // namespace tankyard::arena
