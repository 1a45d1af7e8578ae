#include "core/protocol/told_names.hpp"

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

std::string as_robot_name(std::string_view bot) {
    // Short enough to be part of a file's name.
    std::string name = shortened(bot, 100);
    const std::vector<std::string> parts = split(name, '.');
    const bool has_package = parts.size() > 1 && std::ranges::count(parts, "") == 0;
    for (char& letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x80 && std::isalnum(byte) == 0 && !(has_package && letter == '.')) letter = '_';
    }
    return (has_package ? "" : "tankyard.") + name + " 1.0";
}

/// `names` is by seat. An empty one leaves that seat's name as it is.
Lineup renamed(Lineup lineup, const std::vector<std::string>& names) {
    for (size_t seat = 0; seat < names.size(); ++seat) {
        if (names[seat].empty()) continue;
        lineup.tank_names[seat] = names[seat];
        if (std::ranges::count(names, names[seat]) > 1)
            lineup.tank_names[seat] += " (" + std::to_string(seat + 1) + ')';
    }
    return lineup;
}

}  // namespace

Lineup with_robot_names(Lineup lineup, std::span<const BotInputs> inputs) {
    std::vector<std::string> names;
    for (const BotInputs& bot : inputs) names.emplace_back(bot.robot_name);
    return renamed(std::move(lineup), names);
}

Lineup with_all_named_as_robots(Lineup lineup, std::span<const BotInputs> inputs) {
    std::vector<std::string> names;
    for (size_t seat = 0; seat < inputs.size(); ++seat) {
        const std::string_view robot = inputs[seat].robot_name;
        names.push_back(robot.empty() ? as_robot_name(lineup.tank_names[seat]) : std::string(robot));
    }
    return renamed(std::move(lineup), names);
}

}  // namespace tankyard::arena
