#pragma once

#include "window/playback/player.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// A tank's behaviour tree in this turn, and its blackboard. A click on a node sets or clears its breakpoint.
void tree_panel(Box box, const TankDebug& debug, size_t seat, Breakpoints& breakpoints);

}  // namespace tankyard::arena::window
