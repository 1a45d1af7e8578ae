#pragma once

#include <optional>
#include <string>

namespace tankyard::arena::window {

/// Why no window can be opened, with the cure; nothing if one can. SFML would abort instead of saying.
std::optional<std::string> problem_with_display();

}  // namespace tankyard::arena::window
