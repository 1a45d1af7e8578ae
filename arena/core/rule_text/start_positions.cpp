#include "core/rule_text/start_positions.hpp"

#include <fmt/format.h>

#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

StartPosition parse_start(std::string_view text, const std::string& what) {
    const std::vector<std::string> parts = split(text, ',');
    if (parts.size() > 3) {
        throw InputError(
            fmt::format("{} has more than x, y and heading: {}; write a decimal point, not a comma", what,
                        in_quotes(text)));
    }
    const auto number = [&](size_t i, const char* name, double least, double most) -> std::optional<double> {
        if (i >= parts.size() || trimmed(parts[i]).empty() || trimmed(parts[i]) == "?") return std::nullopt;
        return parse_real(parts[i], least, most, fmt::format("{}: {}", what, name));
    };
    constexpr double margin = rules::tank_half_size;
    StartPosition start{number(0, "x", margin, max_field_side - margin),
                        number(1, "y", margin, max_field_side - margin), std::nullopt};
    if (const auto heading = number(2, "the heading", -360, 360))
        start.heading = degrees(*heading).as_heading();
    return start;
}

/// -90 and 270 may differ in their radians' last bit, which is enough to change a battle.
std::string heading_text(Angle heading) {
    for (const double typed : {heading.degrees(), heading.degrees() - 360}) {
        std::string text = fmt::format("{:.12g}", typed);
        if (degrees(parse_real(text, -360, 360, "a heading")).as_heading() == heading) return text;
    }
    return fmt::format("{}", heading.degrees());
}

}  // namespace

std::vector<StartPosition> parse_start_positions(std::string_view text, std::string_view what) {
    std::vector<StartPosition> starts;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        if (starts.size() == max_tanks) {
            throw InputError(fmt::format("{} has too many positions; the limit is {}", what, max_tanks));
        }
        const size_t end = text.front() == '(' ? text.find(')') : 0;
        if (text.front() == '(' && end != std::string_view::npos) {
            starts.push_back(parse_start(text.substr(1, end - 1),
                                         fmt::format("{}, position {}", what, starts.size() + 1)));
        } else if (text.front() == '?' || text.front() == ',') {
            starts.emplace_back();
        } else {
            throw InputError(
                fmt::format("{} must look like (50,50,90),(?,?,?), not {}", what, in_quotes(text)));
        }
        if (text.front() != ',') text = trimmed(text.substr(end + 1));
        if (text.starts_with(',')) text.remove_prefix(1);
    }
    while (!starts.empty() && starts.back() == StartPosition{}) starts.pop_back();
    return starts;
}

void check_start_positions(const BattleRules& rules, std::string_view what) {
    if (rules.starts.empty()) return;
    if (const auto problem = problem_with(rules, rules.starts.size())) {
        throw InputError(fmt::format("{}: {}", what, *problem));
    }
}

std::string start_positions_text(const std::vector<StartPosition>& starts) {
    const auto number = [](std::optional<double> value) { return value ? fmt::format("{}", *value) : "?"; };
    std::vector<std::string> parts;
    parts.reserve(starts.size());
    for (const auto& [x, y, heading] : starts)
        parts.push_back(
            fmt::format("({},{},{})", number(x), number(y), heading ? heading_text(*heading) : "?"));
    return joined(parts, ",");
}

}  // namespace tankyard::arena
