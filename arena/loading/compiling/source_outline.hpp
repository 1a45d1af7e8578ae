// What C or C++ source offers and needs, as far as can be seen without compiling it.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

struct SourceOutline {
    /// It has TANKYARD_BOT, or the plugin's entry point.
    bool defines_bot = false;
    /// Functions and variables outside any function, by their unqualified names.
    std::set<std::string> defined;
    std::set<std::string> declared;

    /// Adds what one more file holds.
    void read(std::string_view text);
};

/// The names in a file's #include lines, whether or not the preprocessor would reach them.
std::vector<std::string> included_names(std::string_view text);

}  // namespace tankyard::arena
