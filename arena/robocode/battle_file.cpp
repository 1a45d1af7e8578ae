#include "robocode/battle_file.hpp"

#include <fmt/format.h>
#include <tankyard/detail/spelling.hpp>

#include <array>
#include <map>

#include "robocode/properties.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr int robocode_rounds = 10;
constexpr size_t most_problems_listed = 10;

struct KeyValue {
    const char* key;
    std::string_view value;
    std::string place;
};

bool parse_truth(const KeyValue& given) {
    const std::string word = folded(given.value);
    if (word == "true" || word == "false") return word == "true";
    throw InputError(fmt::format("{} must be true or false, not {}", given.key, in_quotes(given.value)));
}

int parse_field_side(const KeyValue& given) {
    return parse_int(given.value, min_field_side, max_field_side, given.key);
}

void read_robots(BattleFile& file, const KeyValue& given) {
    file.robots_place = given.place;
    for (const std::string& robot : split(given.value, ',')) {
        if (!trimmed(robot).empty()) file.robots.emplace_back(trimmed(robot));
    }
    if (file.robots.size() > max_tanks) {
        throw InputError(
            fmt::format("{} robots are too many; the limit is {}", file.robots.size(), max_tanks));
    }
}

struct BattleKey {
    const char* name;
    void (*read)(BattleFile&, const KeyValue&);
};

constexpr std::array<BattleKey, 9> battle_keys{{
    {"robocode.battleField.width",
     [](BattleFile& file, const KeyValue& given) { file.rules.field.width = parse_field_side(given); }},
    {"robocode.battleField.height",
     [](BattleFile& file, const KeyValue& given) { file.rules.field.height = parse_field_side(given); }},
    {"robocode.battle.numRounds",
     [](BattleFile& file, const KeyValue& given) {
         file.rules.rounds = parse_int(given.value, 1, max_rounds, given.key);
     }},
    {"robocode.battle.gunCoolingRate",
     [](BattleFile& file, const KeyValue& given) {
         file.rules.gun_cooling = parse_real(given.value, min_gun_cooling, max_gun_cooling, given.key);
     }},
    {"robocode.battle.rules.inactivityTime",
     [](BattleFile& file, const KeyValue& given) {
         file.rules.inactivity_turns = parse_int(given.value, 0, max_inactivity_turns, given.key);
     }},
    {"robocode.battle.hideEnemyNames",
     [](BattleFile& file, const KeyValue& given) { file.rules.hide_names = parse_truth(given); }},
    // There are no sentry robots, so the value is only checked.
    {"robocode.battle.sentryBorderSize",
     [](BattleFile&, const KeyValue& given) { parse_int(given.value, 0, max_field_side, given.key); }},
    {"robocode.battle.selectedRobots", read_robots},
    {"robocode.battle.initialPositions",
     [](BattleFile& file, const KeyValue& given) {
         file.starts_place = given.place;
         file.rules.starts = parse_start_positions(given.value, given.key);
     }},
}};

const BattleKey& battle_key_named(const std::string& name) {
    std::vector<std::string> known;
    const std::string wanted = folded(name);
    for (const BattleKey& key : battle_keys) {
        if (folded(key.name) == wanted) return key;
        known.emplace_back(key.name);
    }
    throw InputError(fmt::format("unknown key {}; did you mean '{}'? Correct the line, or put # before it",
                                 in_quotes(name), detail::nearest_name(shortened(name, 100), known)));
}

}  // namespace

BattleFile parse_battle_file(std::string_view bytes, std::string_view name) {
    const std::vector<Property> properties = parse_properties(bytes);
    if (properties.empty()) {
        throw InputError(
            fmt::format("{} holds no settings; a battle file has lines such as "
                        "robocode.battle.selectedRobots=sample.Walls,sample.Fire",
                        name));
    }
    std::map<std::string, int> last_lines;
    for (const Property& property : properties) last_lines[folded(property.key)] = property.line;

    BattleFile file;
    file.rules.rounds = robocode_rounds;
    std::vector<std::string> problems;
    for (const Property& property : properties) {
        if (problems.size() == most_problems_listed) break;
        if (property.line != last_lines[folded(property.key)]) continue;
        const std::string place = fmt::format("{}, line {}", name, property.line);
        try {
            const BattleKey& key = battle_key_named(property.key);
            key.read(file, {key.name, property.value, place});
        } catch (const InputError& error) {
            problems.push_back(place + ": " + error.what());
        }
    }
    if (!problems.empty()) throw InputError(joined(problems, "\n"));
    return file;
}

}  // namespace tankyard::arena
