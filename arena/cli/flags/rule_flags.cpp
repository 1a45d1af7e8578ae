#include "cli/flags/rule_flags.hpp"

#include <fmt/format.h>

#include <array>

#include "loading/robots/robots_folder.hpp"
#include "robocode/battle_file.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "system/seed.hpp"

namespace tankyard::arena {
namespace {

constexpr std::array<Preset, 3> presets{{
    {"duel", {800, 600}, 35, false},
    {"melee", {1000, 1000}, 35, true},
    {"team", {1200, 1200}, 10, false},
}};

Field parse_field(const std::string& text) {
    const std::vector<std::string> sides = split(text, text.find('X') == std::string::npos ? 'x' : 'X');
    if (sides.size() != 2) throw InputError("--field must look like 800x600, not " + in_quotes(text));
    return {static_cast<double>(parse_int(sides[0], min_field_side, max_field_side, "--field's width")),
            static_cast<double>(parse_int(sides[1], min_field_side, max_field_side, "--field's height"))};
}

std::vector<std::string> bots_of(const BattleFile& file, const std::filesystem::path& path,
                                 const std::filesystem::path& robots, size_t fewest) {
    if (file.robots.empty()) {
        throw InputError(
            in_quotes(path.string()) +
            " names no robots; add robocode.battle.selectedRobots, or name bots on the command line");
    }
    if (file.robots.size() < fewest) {
        throw InputError(file.robots_place +
                         ": there is only one robot, and a battle needs two; add another, or "
                         "name bots on the command line");
    }
    return find_named_robots(file.robots, path, robots, {"."}, file.robots_place);
}

}  // namespace

size_t parse_choice(std::string_view text, const std::vector<std::string>& names, std::string_view what) {
    for (size_t i = 0; i < names.size(); ++i) {
        if (folded(names[i]) == folded(text)) return i;
    }
    throw InputError(fmt::format("{} must be one of {}; not {}", what, joined(names, ", "), in_quotes(text)));
}

RuleSet parse_rule_set(std::string_view text) {
    return static_cast<RuleSet>(
        parse_choice(text, {rule_set_names.begin(), rule_set_names.end()}, "--rules"));
}

const Preset& preset_named(std::string_view name) {
    std::vector<std::string> names(presets.size());
    for (size_t i = 0; i < names.size(); ++i) names[i] = presets[i].name;
    return presets[parse_choice(name, names, "--preset")];
}

void RuleFlags::declare(Arguments& arguments, std::string_view usual_rounds) {
    using Text = const std::string&;
    arguments.section("Rules");
    arguments.option("--rounds", "N", fmt::format("Rounds in a battle (default {})", usual_rounds),
                     [this](Text text) { rounds_ = parse_int(text, 1, max_rounds, "--rounds"); });
    arguments.option("--seed", "N", "The same seed gives the same results (default: a new one)",
                     [this](Text text) { seed_ = parse_seed(text, "--seed"); });
    arguments.option("--field", "WxH", "The field's size (default 800x600)",
                     [this](Text text) { field_ = parse_field(text); });
    arguments.option("--rules", "NAME", "classic (the default), or guided, which adds missiles",
                     [this](Text text) { rule_set_ = parse_rule_set(text); });
    arguments.option(
        "--revision", "N",
        fmt::format("The rules' revision (default {}); 1 repeats Tankyard 1's battles", latest_revision),
        [this](Text text) { revision_ = parse_int(text, 1, latest_revision, "--revision"); });
    arguments.option("--preset", "NAME", "The RoboRumble's field and rounds: duel, melee or team",
                     [this](Text text) { preset_ = &preset_named(text); });
    arguments.option("--file", "FILE", "Take rules and bots from a Robocode .battle file; flags override it",
                     Arguments::store(file_));
    arguments.option("--gun-cooling", "RATE", "Heat that a gun loses each turn (default 0.1)",
                     [this](Text text) {
                         gun_cooling_ = parse_real(text, min_gun_cooling, max_gun_cooling, "--gun-cooling");
                     });
    arguments.option(
        "--inactivity", "TURNS", "Quiet turns before all tanks are drained (default 450)",
        [this](Text text) { inactivity_turns_ = parse_int(text, 0, max_inactivity_turns, "--inactivity"); });
    arguments.option("--start-positions", "LIST", "'(x,y,heading),...' for each tank; ? is random",
                     [this](Text text) { starts_ = parse_start_positions(text, "--start-positions"); });
    arguments.flag("--hide-names", "Do not tell bots their enemies' names", hide_names_);
    arguments.flag("--show-names", "Tell them, whatever the battle file says", show_names_);
}

RulesAndBots RuleFlags::resolve(const BattleRules& defaults, std::vector<std::string> bots,
                                const std::filesystem::path& robots, size_t fewest_in_file) const {
    if (hide_names_ && show_names_) throw InputError("give --hide-names or --show-names, not both");
    BattleRules rules = defaults;
    std::string starts_place = "--start-positions";
    if (file_) {
        const BattleFile file =
            parse_battle_file(read_file(*file_, max_battle_file_bytes), printable(*file_));
        rules = file.rules;
        if (!starts_) starts_place = file.starts_place;
        if (bots.empty()) bots = bots_of(file, *file_, robots, fewest_in_file);
    }
    rules.field = field_.value_or(preset_ ? preset_->field : rules.field);
    rules.rounds = rounds_.value_or(preset_ ? preset_->rounds : rules.rounds);
    rules.rule_set = rule_set_.value_or(rules.rule_set);
    rules.revision = revision_.value_or(defaults.revision);
    rules.gun_cooling = gun_cooling_.value_or(rules.gun_cooling);
    rules.inactivity_turns = inactivity_turns_.value_or(rules.inactivity_turns);
    rules.starts = starts_.value_or(rules.starts);
    rules.hide_names = hide_names_ || (rules.hide_names && !show_names_);
    check_start_positions(rules, starts_place);
    return {std::move(rules), std::move(bots)};
}

uint64_t RuleFlags::seed(std::optional<uint64_t> stored) const {
    if (seed_) return *seed_;
    if (stored) {
        log_info(fmt::format("Seed {}, as stored", *stored));
        return *stored;
    }
    const uint64_t seed = fresh_seed();
    log_info(fmt::format("Seed {0}; repeat this run with --seed {0}", seed));
    return seed;
}

}  // namespace tankyard::arena
