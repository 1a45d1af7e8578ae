// Draws the particles and trails of core/scene/art. Each is a function of its age alone, so the picture is
// the same forwards, backwards and at any frame rate.
#pragma once

#include "core/scene/scene.hpp"
#include "window/field/camera.hpp"

namespace tankyard::arena::window {

/// What shines of it, for which an AdditiveBlend must be in force, or else what covers.
void draw_in_the_air(const Projection& view, const Effect& effect, double time, Colour colour, bool shines);
void draw_in_the_air(const Projection& view, const Projectile& shot, double time, Colour colour, bool shines);

}  // namespace tankyard::arena::window
