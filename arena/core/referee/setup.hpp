// What decides a battle, apart from the orders.
#pragma once

#include <tankyard/abi.h>
#include <tankyard/field.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/referee/robot_orders.hpp"

namespace tankyard::arena {

inline constexpr int min_field_side = 400;
inline constexpr int max_field_side = 5000;
inline constexpr double min_gun_cooling = 0.001;
inline constexpr double max_gun_cooling = 3;
inline constexpr int max_inactivity_turns = 1'000'000'000;
inline constexpr int max_rounds = 10'000'000;
inline constexpr size_t max_tanks = 2000;
/// docs/rules.md says what each revision changed. The referee plays them all.
inline constexpr int latest_revision = 2;

enum class RuleSet : uint32_t { classic = TANKYARD_RULES_CLASSIC, guided = TANKYARD_RULES_GUIDED };

/// By RuleSet, as in flags, JSON and the database.
inline constexpr std::array<std::string_view, 2> rule_set_names{"classic", "guided"};

inline std::string_view name_of(RuleSet rule_set) {
    return rule_set_names.at(static_cast<size_t>(rule_set));
}

/// Where a seat starts each round. What is left out is drawn from the seed.
struct StartPosition {
    std::optional<double> x;
    std::optional<double> y;
    std::optional<Angle> heading;

    bool operator==(const StartPosition&) const = default;
};

struct BattleRules {
    RuleSet rule_set = RuleSet::classic;
    Field field;
    int rounds = 35;
    double gun_cooling = 0.1;
    int inactivity_turns = 450;
    bool hide_names = false;
    /// By seat; may be shorter than the list of tanks.
    std::vector<StartPosition> starts;
    int revision = latest_revision;

    bool operator==(const BattleRules&) const = default;
};

struct RuleField {
    /// Its key in JSON and the database.
    const char* name;
    /// The first version of the replay and the database to hold it. For earlier ones see first_rules().
    uint32_t since = 1;
};

/// The one list of the rules' fields, in the order in which replays store them. It calls `visit` with each
/// RuleField and its value. A field that is missing here does not compile.
template <class Rules, class Visit>
void for_each_rule(Rules& rules, Visit visit) {
    auto& [rule_set, field, rounds, gun_cooling, inactivity_turns, hide_names, starts, revision] = rules;
    visit(RuleField{"rule_set"}, rule_set);
    visit(RuleField{"width"}, field.width);
    visit(RuleField{"height"}, field.height);
    visit(RuleField{"rounds"}, rounds);
    visit(RuleField{"gun_cooling"}, gun_cooling);
    visit(RuleField{"inactivity"}, inactivity_turns);
    visit(RuleField{"hide_names"}, hide_names);
    visit(RuleField{"start_positions"}, starts);
    visit(RuleField{"revision", 2}, revision);
}

/// Holds what a stored file means by each field that it is too old to have.
inline BattleRules first_rules() {
    BattleRules rules;
    rules.revision = 1;
    return rules;
}

struct SeatSetup {
    /// Teammates share it. Sides count from 0 with no gaps, and the first of several members leads.
    size_t side = 0;
    bool droid = false;
    TankKind kind = TankKind::classic;

    bool operator==(const SeatSetup&) const = default;
};

struct BattleSetup {
    BattleRules rules;
    /// Start positions depend on the seed and the seat alone, so the same seed with the entrants in the other
    /// order swaps them.
    uint64_t seed = 0;
    std::vector<SeatSetup> seats;
};

/// Why `tank_count` tanks cannot fight under these rules, with the cure; nothing if they can.
std::optional<std::string> problem_with(const BattleRules& rules, size_t tank_count);

/// The same for a whole set-up. A Battle may be made only from one that has no problem.
std::optional<std::string> problem_with(const BattleSetup& setup);

}  // namespace tankyard::arena
