#pragma once

#include "window/playback/value_chart.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// A value from turn 0 to `last_turn`, with a mark at the turn `now`, and its figure under the mouse.
void value_plot(Box box, std::span<const ValueChart::Sample> samples, int now, int last_turn, Colour colour);

}  // namespace tankyard::arena::window
