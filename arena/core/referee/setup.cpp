#include "core/referee/setup.hpp"

#include "core/referee/geometry.hpp"
#include "core/referee/placement.hpp"

namespace tankyard::arena {
namespace {

using std::to_string;

std::string size_text(Field field) {
    return to_string(static_cast<int>(field.width)) + "x" + to_string(static_cast<int>(field.height));
}

std::optional<std::string> problem_with_numbers(const BattleRules& rules) {
    for (const double side : {rules.field.width, rules.field.height}) {
        if (!(side >= min_field_side && side <= max_field_side)) {
            return "a field's sides must be from " + to_string(min_field_side) + " to " +
                   to_string(max_field_side);
        }
    }
    if (rules.rounds < 1 || rules.rounds > max_rounds) {
        return "a battle must have from 1 to " + to_string(max_rounds) + " rounds";
    }
    if (!(rules.gun_cooling >= min_gun_cooling && rules.gun_cooling <= max_gun_cooling)) {
        return "the gun cooling rate must be from 0.001 to 3";
    }
    if (rules.inactivity_turns < 0 || rules.inactivity_turns > max_inactivity_turns) {
        return "the inactivity time must be from 0 to " + to_string(max_inactivity_turns) + " turns";
    }
    if (rules.revision < 1 || rules.revision > latest_revision) {
        return "this Tankyard plays revisions 1 to " + to_string(latest_revision) + " of the rules, not " +
               to_string(rules.revision) + "; use a newer one";
    }
    if (rules.rule_set != RuleSet::classic && rules.rule_set != RuleSet::guided) {
        return "the rules must be classic or guided";
    }
    return std::nullopt;
}

std::optional<std::string> problem_with_starts(const std::vector<StartPosition>& starts, Field field) {
    for (size_t seat = 0; seat < starts.size(); ++seat) {
        const auto& [x, y, heading] = starts[seat];
        const std::string which = "start position " + to_string(seat + 1);
        const Vec2 position{x.value_or(field.centre().x), y.value_or(field.centre().y)};
        if (!field.contains(position)) {
            return which + " is not inside the " + size_text(field) +
                   " field; keep 18 or more from each wall";
        }
        if (heading && !std::isfinite(heading->radians())) return which + " needs a finite heading";
        for (size_t other = 0; x && y && other < seat; ++other) {
            if (starts[other].x && starts[other].y &&
                boxes_overlap(position, {*starts[other].x, *starts[other].y})) {
                return which + " overlaps position " + to_string(other + 1) +
                       "; keep them 36 apart in x or in y";
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> problem_with(const BattleRules& rules, size_t tank_count) {
    if (auto problem = problem_with_numbers(rules)) return problem;
    if (tank_count > max_tanks) {
        return to_string(tank_count) + " tanks are too many; a battle takes at most " + to_string(max_tanks);
    }
    if (tank_count > tanks_that_fit(rules.field)) {
        return to_string(tank_count) + " tanks do not fit the " + size_text(rules.field) +
               " field, which takes " + to_string(tanks_that_fit(rules.field)) +
               "; use fewer or a larger --field";
    }
    if (rules.starts.size() > tank_count) {
        return "there are " + to_string(rules.starts.size()) + " start positions for " +
               to_string(tank_count) + " tanks; remove the extra ones";
    }
    return problem_with_starts(rules.starts, rules.field);
}

std::optional<std::string> problem_with(const BattleSetup& setup) {
    if (auto problem = problem_with(setup.rules, setup.seats.size())) return problem;
    std::vector<bool> manned(setup.seats.size());
    for (const SeatSetup& seat : setup.seats) {
        if (seat.side >= manned.size()) return "a side has no tanks";
        manned[seat.side] = true;
    }
    if (!std::is_sorted(manned.rbegin(), manned.rend())) return "a side has no tanks";
    if (manned.size() < 2 || !manned[1]) return "a battle needs at least two bots or teams; name another";
    return std::nullopt;
}

}  // namespace tankyard::arena
