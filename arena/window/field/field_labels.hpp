#pragma once

#include "window/field/camera.hpp"
#include "window/field/viewpoint.hpp"
#include "window/playback/player.hpp"

namespace tankyard::arena::window {

/// Whether the tank is still to be drawn whole. It blows up part of the way through its last turn.
inline bool is_standing(const Tank& tank, double time) {
    return tank.alive || time < tank.death_turn - 0.5;
}

/// What is written over the field: names, energy, faults, the selection, sightings and bots' drawings.
void draw_field_labels(const Projection& view, const Player& player, const Viewpoint& viewpoint);

}  // namespace tankyard::arena::window
