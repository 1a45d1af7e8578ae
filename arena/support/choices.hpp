// Words that users choose from a list.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

/// In lower case and without `_`, `-` or spaces, so that SpinBot and spin_bot are the same.
std::string folded(std::string_view name);

/// The position of `text` among `names`, whatever its case. InputError that lists them.
size_t parse_choice(std::string_view text, const std::vector<std::string>& names, std::string_view what);

}  // namespace tankyard::arena
