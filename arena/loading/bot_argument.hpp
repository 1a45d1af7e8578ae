// The BOT argument: [LABEL=]NAME[:KEY=VALUE,...][+NAME...]
#pragma once

#include <functional>
#include <optional>

#include "loading/entrant.hpp"

namespace tankyard::arena {

struct NamedBot {
    /// Absolute. A sample's is its plugin.
    std::filesystem::path path;
    /// As typed.
    std::vector<NamedText> parameters;
    /// The folder that it was chosen from, whose data it reads; empty if there is none.
    std::filesystem::path home{};
};

struct BotArgument {
    /// Empty if there is none.
    std::string label;
    std::vector<NamedBot> members;
};

/// Gives the path of a bot of this name, if it knows one.
using BotFinder = std::function<std::optional<std::filesystem::path>(const std::string& name)>;

/// A name is one that `first` knows, a path, a sample, or a bot in the current folder without its extension.
/// As paths may hold the signs : + and =, the longest name that exists wins. InputError, with the nearest
/// name, if there is none.
BotArgument parse_bot_argument(const std::string& text, const BotFinder& first = {});

/// ":a=1,b=2", or nothing.
std::string parameters_text(const std::vector<NamedText>& parameters);

/// An argument that finds the same bots from any folder, without the label.
std::string portable_text(const BotArgument& argument);

}  // namespace tankyard::arena
