#pragma once

#include <cstddef>
#include <optional>

namespace tankyard::arena::window {

/// Whose battle is being looked at, and what of it is drawn.
struct Viewpoint {
    std::optional<size_t> selected;
    /// Hides all that the selected tank has not sensed.
    bool what_it_sees = false;
    bool beams = true;
    /// With no tank selected, shows the drawings of all.
    bool all_drawings = false;

    bool shows_only_what_it_sees() const { return what_it_sees && selected; }
    bool hides(size_t seat) const { return shows_only_what_it_sees() && seat != selected; }
};

}  // namespace tankyard::arena::window
