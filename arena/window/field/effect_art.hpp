// Shots and particles. Each is a function of its age alone, so the picture is the same forwards, backwards
// and at any frame rate.
#pragma once

#include "core/scene/scene.hpp"
#include "window/field/camera.hpp"

namespace tankyard::arena::window {

/// What covers: smoke, debris and missiles' bodies.
void draw_smoke(const Projection& view, const Effect& effect, double time, Colour colour);
void draw_smoke(const Projection& view, const Projectile& shot, double time, Colour colour);

/// What shines. An AdditiveBlend must be in force.
void draw_light(const Projection& view, const Effect& effect, double time, Colour colour);
void draw_light(const Projection& view, const Projectile& shot, double time, Colour colour);

}  // namespace tankyard::arena::window
