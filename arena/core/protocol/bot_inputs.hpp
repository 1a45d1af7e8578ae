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
    /// For one of Robocode's robots, the name that bots know it by, as in "sample.Walls 1.0". Otherwise
    /// empty.
    std::string_view robot_name{};
    /// Whether it must be told every bot's name in that form.
    bool needs_robot_names = false;
};

}  // namespace tankyard::arena
