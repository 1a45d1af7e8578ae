#pragma once

#include <tankyard/vec2.hpp>

#include <algorithm>

namespace tankyard::arena::window {

/// A rectangle on the screen, y down, in layout units: the window is at least 1280 by 720 of them.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Box around(Vec2 centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Vec2 centre() const { return at(0.5, 0.5); }
    Vec2 at(double across, double down) const { return {x + width * across, y + height * down}; }
    bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Box inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Box inset(double margin) const { return inset(margin, margin); }
    Box with_height(double new_height) const { return around(centre(), width, new_height); }

    /// Each of these cuts a strip, and a gap after it, off this box.
    Box take_top(double size, double gap = 0) {
        const Box strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    Box take_bottom(double size, double gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    Box take_left(double size, double gap = 0) {
        const Box strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    Box take_right(double size, double gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

}  // namespace tankyard::arena::window
