#pragma once

#include "window/camera.hpp"
#include "window/player.hpp"
#include "window/viewpoint.hpp"

namespace tankyard::arena::window {

/// The floor and its walls, empty.
void draw_floor(const Projection& view, Field field);

/// The floor and all that is on it. The player must have reached its first round.
void draw_field(const Projection& view, const Player& player, const Viewpoint& viewpoint);

}  // namespace tankyard::arena::window
