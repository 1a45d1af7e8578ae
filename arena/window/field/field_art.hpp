#pragma once

#include "window/field/camera.hpp"
#include "window/field/viewpoint.hpp"
#include "window/playback/player.hpp"

namespace tankyard::arena::window {

/// The floor and its walls, empty.
void draw_floor(const Projection& view, Field field);

/// The floor and all that is on it. The player must have reached its first round.
void draw_field(const Projection& view, const Player& player, const Viewpoint& viewpoint);

}  // namespace tankyard::arena::window
