#pragma once

#include "window/playback/player.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

struct InspectorState {
    size_t tab = 0;
    /// The name of the value that was last chosen for the plot.
    std::string plotted;
};

/// One tank's state, orders, events, log, values, statistics and tree. With `hides_future`, a plot ends at
/// the turn on show.
void inspector_tabs(Box box, const Player& player, size_t seat, bool hides_future, InspectorState& state,
                    Breakpoints& breakpoints);

}  // namespace tankyard::arena::window
