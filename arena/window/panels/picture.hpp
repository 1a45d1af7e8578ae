#pragma once

#include "window/field/camera.hpp"
#include "window/field/viewpoint.hpp"
#include "window/playback/player.hpp"

namespace tankyard::arena::window {

/// The player's turn, with the scores beside it, as a PNG of 1920 by 1080. Needs no display.
std::string picture_of(const Player& player, Viewpoint viewpoint, Camera camera);

}  // namespace tankyard::arena::window
