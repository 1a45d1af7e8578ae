// What C or C++ source offers and needs, as far as can be seen without compiling it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

/// Whether it has TANKYARD_BOT, or the plugin's entry point.
bool has_bot_macro(std::string_view text);

/// The names in a file's #include lines, whether or not the preprocessor would reach them.
std::vector<std::string> included_names(std::string_view text);

}  // namespace tankyard::arena
