#pragma once

#include "window/ui/box.hpp"
#include "window/ui/keys.hpp"

namespace tankyard::arena::window {

/// Cuts the top strip off `screen` and paints the logo in it. Gives the rest of the strip. What is left of
/// `screen` is the page, inside its margins.
Box take_title_bar(Box& screen);

/// The list of keys, and the button that opens it.
class Help {
public:
    /// Takes its button's room off the right of `title_bar`. Gives the keys that are left for the page.
    Keys offer(Box& title_bar, const Keys& keys);

    /// Over everything else, if it is open.
    void paint(Box screen);

private:
    bool open_ = false;
};

}  // namespace tankyard::arena::window
