#pragma once

#include "window/playback/player.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// One tank's state, orders, events, log, values and tree, on the tab numbered `tab`.
void inspector_tabs(Box box, const Player& player, size_t seat, size_t& tab, Breakpoints& breakpoints);

}  // namespace tankyard::arena::window
