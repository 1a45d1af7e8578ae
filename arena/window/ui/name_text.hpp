#pragma once

#include "window/ui/paint.hpp"

namespace tankyard::arena::window {

/// A bot's name, as text() paints it, but cut so that it differs from the other names on the screen.
double name_text(Box box, std::string_view name, Face face, Colour colour, Align align = Align::left);

/// The largest of these faces, largest first, in which the words fit; or else the last.
Face face_that_fits(double width, std::string_view words, std::initializer_list<Face> faces);

}  // namespace tankyard::arena::window
