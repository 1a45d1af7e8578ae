#pragma once

#include <set>
#include <vector>

namespace tankyard::arena::window {

/// A character, with letters in lower case, or one of those in `key`.
using Key = char32_t;

namespace key {

/// Above all of Unicode.
enum : Key { left = 0x110000, right, up, down, page_up, page_down, home, end, tab, escape, enter };

}  // namespace key

struct Keys {
    struct Press {
        Key key = 0;
        bool shift = false;
    };

    /// Since the last frame, in order.
    std::vector<Press> pressed;
    std::set<Key> held;
};

}  // namespace tankyard::arena::window
