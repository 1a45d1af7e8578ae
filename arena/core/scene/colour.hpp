#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace tankyard::arena {

/// Each part from 0 to 1.
struct Colour {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 1;

    constexpr Colour faded(double opacity) const { return {red, green, blue, alpha * opacity}; }
    constexpr Colour mixed(Colour other, double share) const {
        const auto mix = [share](double a, double b) { return a + (b - a) * share; };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
    }
    constexpr Colour lighter(double share) const { return mixed({1, 1, 1, alpha}, share); }
    constexpr Colour darker(double share) const { return mixed({0, 0, 0, alpha}, share); }

    /// Lightened, if need be, to stand out on the dark floor.
    constexpr Colour at_least(double luma) const {
        const double own = 0.3 * red + 0.59 * green + 0.11 * blue;
        return own < luma ? lighter((luma - own) / (1 - own)) : *this;
    }

    constexpr bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(uint32_t code) {
    return {(code >> 16U & 255U) / 255.0, (code >> 8U & 255U) / 255.0, (code & 255U) / 255.0};
}

/// As bots give them.
constexpr Colour rgba(uint32_t code) {
    return rgb(code >> 8U).faded((code & 255U) / 255.0);
}

namespace theme {

inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour backdrop = rgb(0x0a0e16);
inline constexpr Colour panel = rgb(0x131a27);
inline constexpr Colour raised = rgb(0x1e283a);
inline constexpr Colour hairline = rgb(0x2a364d);
inline constexpr Colour floor = rgb(0x182331);
inline constexpr Colour marking = rgb(0x7fa8d8);
inline constexpr Colour wall = rgb(0x34445f);
inline constexpr Colour ink = rgb(0xe9eef6);
inline constexpr Colour muted = rgb(0x93a0b6);
inline constexpr Colour faint = rgb(0x627089);
inline constexpr Colour accent = rgb(0xffb547);
inline constexpr Colour good = rgb(0x4fdc8b);
inline constexpr Colour bad = rgb(0xff6474);
inline constexpr Colour info = rgb(0x5ab8ff);
inline constexpr Colour flame = rgb(0xff7a2e);

inline constexpr std::array<uint32_t, 12> side_colours{0x3fa9f5, 0xff7847, 0x52d273, 0xd873f0,
                                                       0xf5cf45, 0x39d6c8, 0xf55f8d, 0x8c8cff,
                                                       0xb2d94a, 0xd9a273, 0xa8c7e0, 0xe04f4f};

/// For a side whose bot chose no colours.
constexpr Colour of_side(size_t side) {
    return rgb(side_colours[side % side_colours.size()]);
}

}  // namespace theme
}  // namespace tankyard::arena
