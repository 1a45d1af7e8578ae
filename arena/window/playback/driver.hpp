#pragma once

#include <optional>

#include "core/referee/pieces.hpp"

namespace tankyard::arena::window {

/// What a person who drives a tank is asking for.
struct Controls {
    /// Each -1, 0 or 1.
    int throttle = 0;
    int steering = 0;
    /// The point on the field for the gun and the radar to face.
    std::optional<Vec2> aim;
    double power = 2;
    bool fire = false;
    /// At the nearest enemy in the radar's beam.
    bool launch = false;
};

TankyardOrders orders_for(const Controls& controls, const Tank& tank);

}  // namespace tankyard::arena::window
