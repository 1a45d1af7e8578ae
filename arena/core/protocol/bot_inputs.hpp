#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tankyard::arena {

struct NamedText {
    std::string name;
    std::string text;

    bool operator==(const NamedText&) const = default;
};

/// What one bot is given as it loads, beside the rules and the line-up. It owns nothing.
struct BotInputs {
    std::span<const NamedText> parameters;
    /// Empty if it has none.
    std::string_view data_folder;
    std::span<const NamedText> files;
};

}  // namespace tankyard::arena
