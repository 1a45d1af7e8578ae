// Colours, for tanks and for debug drawings.
#pragma once

#include <cstdint>

namespace tankyard {

/// A colour: `colours::red`, `0x3e7bfa` or `Colour(62, 123, 250)`.
class Colour {
public:
    /// No colour: the arena chooses.
    constexpr Colour() = default;
    /// From 0xRRGGBB.
    constexpr Colour(uint32_t rgb) : rgba_(rgb << 8U | 0xffU) {}
    /// Each part from 0 to 255.
    constexpr Colour(int red, int green, int blue)
        : Colour(byte(red) << 16U | byte(green) << 8U | byte(blue)) {}

    /// The same colour, from invisible at 0 to solid at 1.
    constexpr Colour faded(double opacity) const {
        Colour result;
        result.rgba_ = (rgba_ & ~0xffU) | byte(opacity * 255);
        return result;
    }

    /// As 0xRRGGBBAA; 0 for no colour.
    constexpr uint32_t rgba() const { return rgba_; }
    constexpr bool operator==(const Colour&) const = default;

private:
    static constexpr uint32_t byte(double value) {
        return value >= 255 ? 255 : value > 0 ? static_cast<uint32_t>(value) : 0;
    }

    uint32_t rgba_ = 0;
};

namespace colours {
inline constexpr Colour black = 0x000000;
inline constexpr Colour grey = 0x8b919a;
inline constexpr Colour white = 0xffffff;
inline constexpr Colour red = 0xe5484d;
inline constexpr Colour orange = 0xf28c28;
inline constexpr Colour yellow = 0xf5d90a;
inline constexpr Colour green = 0x46a758;
inline constexpr Colour cyan = 0x22c3d6;
inline constexpr Colour blue = 0x3e7bfa;
inline constexpr Colour purple = 0x9d5bd2;
inline constexpr Colour pink = 0xf07ab8;
}  // namespace colours

/// The colours of a tank's parts, for set_colours(). What is left out is for the arena to choose.
struct TankColours {
    Colour body{};
    Colour gun{};
    Colour radar{};
    Colour bullet{};
    Colour beam{};
};

}  // namespace tankyard
