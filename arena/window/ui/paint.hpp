// Shapes and text, in layout units, on the current Gui.
#pragma once

#include <initializer_list>
#include <span>

#include "core/scene/colour.hpp"
#include "window/ui/box.hpp"
#include "window/ui/fonts.hpp"

namespace tankyard::arena::window {

void fill(Box box, Colour colour, double rounding = 0);
void outline(Box box, Colour colour, double rounding = 0, double width = 1);
void line(Vec2 from, Vec2 to, Colour colour, double width = 1);
void polyline(std::span<const Vec2> points, Colour colour, double width = 1);
void disc(Vec2 centre, double radius, Colour colour);
void ring(Vec2 centre, double radius, Colour colour, double width = 1);
/// Convex, wound either way.
void polygon(std::span<const Vec2> corners, Colour colour);
void polygon(std::initializer_list<Vec2> corners, Colour colour);

struct Tinted {
    Vec2 point;
    Colour colour;
};

/// A fan about the first corner, with the colours blended across it and hard edges.
void shade(std::span<const Tinted> corners);
void shade(std::initializer_list<Tinted> corners);
/// A disc that fades to nothing at its rim.
void glow(Vec2 centre, double radius, Colour colour);
/// A line with soft sides, whose width and colour change along it.
void streak(Tinted from, double from_width, Tinted to, double to_width);

enum class Align { left, centre, right };

/// One line, centred in the box's height and cut with an ellipsis if it is too wide. Gives its width.
double text(Box box, std::string_view words, Face face, Colour colour, Align align = Align::left);
double text_width(std::string_view words, Face face);

/// With a to z in upper case, for captions.
std::string capitals(std::string words);

/// Wrapped to the box's width, from its top. Gives its height.
double paragraph(Box box, std::string_view words, Face face, Colour colour);
double paragraph_height(double width, std::string_view words, Face face);

/// Whether any of the box is inside the current clip.
bool is_visible(Box box);

/// While one of these lasts, nothing is painted or clicked outside its box.
class Clip {
public:
    explicit Clip(Box box);
    ~Clip();
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
};

/// While one of these lasts, shapes add their light to what is beneath them. Not for text.
class AdditiveBlend {
public:
    AdditiveBlend();
    ~AdditiveBlend();
    AdditiveBlend(const AdditiveBlend&) = delete;
    AdditiveBlend& operator=(const AdditiveBlend&) = delete;
};

}  // namespace tankyard::arena::window
