#pragma once

#include <string>
#include <string_view>

namespace tankyard::arena {

/// Printable text as one word for a shell, quoted only if it must be.
std::string shell_word(std::string_view text);

}  // namespace tankyard::arena
