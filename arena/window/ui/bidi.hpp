#pragma once

#include <string>
#include <string_view>

namespace tankyard::arena::window {

/// UTF-8 in the order in which it is painted, left to right: Hebrew and Arabic are reversed, Arabic letters
/// take their joined forms, and the marks that isolate names are gone. Each line is a left-to-right sentence.
std::string in_visual_order(std::string_view text);

}  // namespace tankyard::arena::window
