// Which of the SDK's headers gives a name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

/// What to include for a function, type or constant that is no member, such as "tankyard/gunnery.hpp".
std::vector<std::string> headers_declaring(std::string_view name);

}  // namespace tankyard::arena
