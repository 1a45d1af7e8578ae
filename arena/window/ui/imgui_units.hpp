// Between the window's own types and Dear ImGui's, which are in pixels.
#pragma once

#include <imgui.h>

#include "core/scene/colour.hpp"
#include "window/ui/gui.hpp"

namespace tankyard::arena::window {

inline float to_pixels(double units) {
    return static_cast<float>(units * Gui::current().scale());
}

inline ImVec2 to_pixels(Vec2 point) {
    return {to_pixels(point.x), to_pixels(point.y)};
}

/// To a whole pixel, for sharp edges.
inline ImVec2 snapped(Vec2 point) {
    return {std::round(to_pixels(point.x)), std::round(to_pixels(point.y))};
}

inline Vec2 to_units(ImVec2 point) {
    return Vec2{point.x, point.y} / Gui::current().scale();
}

inline ImU32 packed(Colour colour) {
    const auto byte = [](double part) { return static_cast<ImU32>(std::clamp(part, 0.0, 1.0) * 255.99); };
    return IM_COL32(byte(colour.red), byte(colour.green), byte(colour.blue), byte(colour.alpha));
}

/// ImTextureID is a pointer in some versions and a number in others.
inline ImTextureID texture_numbered(intptr_t number) {
    return (ImTextureID)number;  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace tankyard::arena::window
