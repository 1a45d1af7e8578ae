// RoboRunner's format: a title, a way of scoring and the rounds, a line each, and then the opponents.
#include <fmt/format.h>
#include <tankyard/detail/spelling.hpp>

#include <algorithm>

#include "challenge/challenge_file.hpp"
#include "support/choices.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

struct RrcLine {
    std::string text;
    std::string place;
};

/// RoboRunner takes the first that the line contains.
constexpr std::array<std::pair<const char*, const char*>, 6> scoring_styles{{
    {"PERCENT_SCORE", "percent_score"},
    {"BULLET_DAMAGE", "bullet_damage"},
    {"SURVIVAL_FIRSTS", "survival_firsts"},
    {"SURVIVAL_SCORE", "survival_score"},
    {"MOVEMENT_CHALLENGE", "energy_conserved"},
    {"ENERGY_CONSERVED", "energy_conserved"},
}};

std::vector<RrcLine> filled_lines(std::string_view text, std::string_view name) {
    std::vector<RrcLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty())
            lines.push_back({std::string(line), fmt::format("{}, line {}", name, number)});
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return lines;
}

const Measure* scoring_in(const RrcLine& line) {
    for (const auto& [style, measure] : scoring_styles) {
        if (folded(line.text).find(folded(style)) != std::string::npos) return &measure_named(measure);
    }
    return nullptr;
}

[[noreturn]] void refuse_scoring(const RrcLine& line) {
    std::vector<std::string> styles;
    styles.reserve(scoring_styles.size());
    for (const auto& style : scoring_styles) styles.emplace_back(style.first);
    throw InputError(fmt::format(
        "{}: the line after the title is the way of scoring, and cannot be {}; did you mean '{}'?",
        line.place, in_quotes(line.text), detail::nearest_name(line.text, styles)));
}

int rounds_in(const RrcLine& line) {
    const bool has_word = folded(line.text).find("round") != std::string::npos;
    const size_t start = std::min(line.text.find_first_of("-0123456789"), line.text.size());
    const std::string number = line.text.substr(start, line.text.find_first_of("rR", start) - start);
    return parse_int(has_word ? number : line.text, 1, max_rounds, line.place + ": the rounds");
}

std::vector<NamedOpponent> lineup_in(const RrcLine& line) {
    std::vector<NamedOpponent> lineup;
    for (const std::string& robot : split(line.text, ',')) {
        if (!trimmed(robot).empty()) lineup.push_back({std::string(trimmed(robot)), line.place});
    }
    return lineup;
}

}  // namespace

ChallengeFile parse_challenge_rrc(std::string_view text, std::string_view name) {
    std::vector<RrcLine> lines = filled_lines(text, name);
    // The title's line may be blank.
    if (lines.size() > 1 && scoring_in(lines[0]) && !scoring_in(lines[1]))
        lines.insert(lines.begin(), RrcLine{});
    if (lines.size() < 4) {
        throw InputError(
            fmt::format("{} is too short: it needs a line each for its title, its way of scoring and its "
                        "rounds, and then robots",
                        name));
    }
    ChallengeFile file;
    file.title = shortened(printable(lines[0].text), max_goal_name_bytes);
    WrittenGoal empty;
    empty.target.measure = scoring_in(lines[1]);
    if (!empty.target.measure) refuse_scoring(lines[1]);
    empty.choices.rules.rounds = rounds_in(lines[2]);

    std::vector<double> sides;
    WrittenGoal group = empty;
    const auto end_group = [&] {
        if (!group.lineups.empty()) file.goals.push_back(group);
        group = empty;
    };
    for (const RrcLine& line : std::span(lines).subspan(3)) {
        const auto has = [&](char sign) { return line.text.find(sign) != std::string::npos; };
        // As in RoboRunner, a # anywhere hides the whole line.
        if (has('#')) continue;
        if (line.text.find_first_not_of("0123456789") == std::string::npos) {
            if (sides.size() < 2)
                sides.push_back(
                    parse_int(line.text, min_field_side, max_field_side, line.place + ": the field's side"));
        } else if (has('{')) {
            std::string title = line.text;
            std::erase(title, '{');
            group.target.name = shortened(printable(trimmed(title)), max_goal_name_bytes);
        } else if (has('}')) {
            end_group();
        } else if (auto lineup = lineup_in(line); !lineup.empty()) {
            if (group.lineups.empty()) group.place = line.place;
            group.lineups.push_back(std::move(lineup));
        }
    }
    end_group();
    if (file.goals.empty())
        throw InputError(fmt::format("{} names no robot; add a line such as sample.Walls 1.0", name));
    for (WrittenGoal& goal : file.goals) {
        goal.choices.rules.field = Field{sides.empty() ? 800 : sides[0], sides.size() < 2 ? 600 : sides[1]};
        if (goal.target.name.empty()) goal.target.name = file.goals.size() == 1 ? file.title : "Others";
    }
    return file;
}

}  // namespace tankyard::arena
