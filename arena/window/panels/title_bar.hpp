#pragma once

#include <string_view>

#include "window/ui/box.hpp"
#include "window/ui/keys.hpp"

namespace tankyard::arena::window {

/// Cuts the top strip off `screen` and paints the logo in it. Gives the rest of the strip. What is left of
/// `screen` is the page, inside its margins.
Box take_title_bar(Box& screen);

/// Takes its room off the right of the strip.
bool title_bar_button(Box& title_bar, std::string_view label);

/// The list of keys.
class Help {
public:
    void open() { open_ = true; }

    /// Gives the keys that are left for the page.
    Keys take_keys(const Keys& keys);

    /// Over everything else, if it is open.
    void paint(Box screen);

private:
    bool open_ = false;
};

}  // namespace tankyard::arena::window
