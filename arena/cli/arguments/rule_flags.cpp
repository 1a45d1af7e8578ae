#include "cli/arguments/rule_flags.hpp"

#include <fmt/format.h>

#include "loading/robots/robots_folder.hpp"
#include "robocode/battle_file.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "system/seed.hpp"

namespace tankyard::arena {
namespace {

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

void RuleFlags::declare(Arguments& arguments, std::string_view usual_rounds) {
    const auto declare_rule = [&](const std::string& name, const char* value_name, const std::string& help) {
        arguments.option("--" + name, value_name, help,
                         [this, name](const std::string& text) { choices_.set(name, text, "--" + name); });
    };
    const bool is_challenge = usual_rounds.empty();
    const auto unless = [&](std::string_view usual) {
        return is_challenge ? "" : fmt::format(" (default {})", usual);
    };
    arguments.section(is_challenge ? "Rules, in place of the file's" : "Rules");
    declare_rule("rounds", "N", "Rounds in a battle" + unless(usual_rounds));
    arguments.option("--seed", "N",
                     is_challenge ? "Play on other seeds than the file's"
                                  : "The same seed gives the same results (default: a new one)",
                     [this](const std::string& text) { seed_ = parse_seed(text, "--seed"); });
    declare_rule("field", "WxH", "The field's size" + unless("800x600"));
    declare_rule("rules", "NAME", "classic (the default), or guided, which adds missiles");
    declare_rule(
        "revision", "N",
        fmt::format("The rules' revision (default {}); 1 repeats Tankyard 1's battles", latest_revision));
    declare_rule("preset", "NAME", "The RoboRumble's field and rounds: duel, melee, team or twin-duel");
    if (!is_challenge) {
        arguments.option("--file", "FILE",
                         "Take rules and bots from a Robocode .battle file; flags override it",
                         Arguments::store(file_));
    }
    declare_rule("gun-cooling", "RATE", "Heat that a gun loses each turn" + unless("0.1"));
    declare_rule("inactivity", "TURNS", "Quiet turns before all tanks are drained" + unless("450"));
    declare_rule("start-positions", "LIST", "'(x,y,heading),...' for each tank; ? is random");
    arguments.flag("--hide-names", "Do not tell bots their enemies' names", hide_names_);
    arguments.flag("--show-names", "Tell them, whatever the file says", show_names_);
}

RuleChoices RuleFlags::choices() const {
    if (hide_names_ && show_names_) throw InputError("give --hide-names or --show-names, not both");
    RuleChoices choices = choices_;
    if (hide_names_ || show_names_) choices.hide_names = hide_names_;
    return choices;
}

RulesAndBots RuleFlags::resolve(const BattleRules& defaults, std::vector<std::string> bots,
                                const std::filesystem::path& robots, size_t fewest_in_file) const {
    BattleRules rules = defaults;
    std::string starts_place = "--start-positions";
    if (file_) {
        const BattleFile file =
            parse_battle_file(read_file(*file_, max_battle_file_bytes), printable(*file_));
        rules = file.rules;
        rules.revision = defaults.revision;
        if (!choices_.starts) starts_place = file.starts_place;
        if (bots.empty()) bots = bots_of(file, *file_, robots, fewest_in_file);
    }
    rules = choices().applied_to(rules);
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
