#include "window/setup/setup_form.hpp"

#include <fmt/format.h>

#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/seed.hpp"
#include "tournament/store/stored.hpp"
#include "window/panels/file_dialog.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

/// By RuleSet.
constexpr std::array<std::string_view, 2> rule_set_labels{"Classic", "Guided missiles"};
constexpr std::array<std::string_view, 2> rule_set_summaries{
    "Guns, radar and ramming, exactly as in Robocode.", "The classic rules, with homing missiles as well."};

/// The first, if it is none of them.
size_t place_among(std::span<const std::string_view> names, std::string_view name) {
    return static_cast<size_t>(std::ranges::find(names, name) - names.begin()) % names.size();
}

std::string flag_text(bool on) {
    return on ? "true" : "false";
}

}  // namespace

SetupForm::SetupForm(const TournamentSetup& current, const Settings& settings)
    : base_(current),
      values_{{"format", std::string(current.pairings.format->name)},
              {"battles", std::to_string(current.pairings.battles)},
              {"melee_size", std::to_string(current.pairings.melee_size)},
              {"seeded", flag_text(current.pairings.seeded)},
              {"third_place", flag_text(current.pairings.third_place)},
              {"rules", std::string(name_of(current.rules.rule_set))},
              {"rounds", std::to_string(current.rules.rounds)},
              {"width", fmt::format("{:.0f}", current.rules.field.width)},
              {"height", fmt::format("{:.0f}", current.rules.field.height)},
              {"seed", ""},
              {"title", current.title},
              {"database", ""},
              {"show", "false"}} {
    for (auto& [key, value] : values_) {
        if (const auto found = settings.find("setup." + key); found != settings.end()) value = found->second;
    }
    base_.admitted = {};
    base_.shard = {};
    base_.rules.starts.clear();
}

void SetupForm::store(Settings& settings) const {
    for (const auto& [key, value] : values_) settings["setup." + key] = value;
}

const Format& SetupForm::format() const {
    return *all_formats().at(place_among(format_names(), values_.at("format")));
}

void SetupForm::flag_box(Box box, const std::string& key, std::string_view label, std::string_view meaning) {
    bool on = flag(key);
    check_box(box, label, on);
    explain(box, meaning);
    values_[key] = flag_text(on);
}

void SetupForm::format_panel(Box box) {
    box = card(box, "FORMAT");
    std::vector<std::string_view> titles;
    for (const Format* each : all_formats()) titles.push_back(each->title);
    size_t chosen = place_among(format_names(), format().name);
    if (segments(box.take_top(36, 4), titles, chosen)) {
        values_["format"] = format_names()[chosen];
        // A duel's field is cramped for a melee.
        if (format().has_melees && values_["width"] == "800" && values_["height"] == "600")
            values_["width"] = values_["height"] = "1000";
    }
    text(box.take_top(22, 4).inset(2, 0), format().summary, Face::small, theme::muted);
    const double width = (box.width - 24) / 3;
    labelled_field(box.take_left(width, 12), "Battles for each pairing", values_["battles"]);
    if (format().has_melees)
        labelled_field(box.take_left(width), "Bots in each melee", values_["melee_size"]);
    if (!format().eliminates) return;
    box.take_top(22);
    flag_box(box.take_left(width, 12).with_height(32), "seeded", "Seeded",
             "The bots are seeded in the list's order, so that the best meet last. Otherwise the bracket is "
             "drawn.");
    flag_box(box.with_height(32), "third_place", "Match for third place", "The beaten semi-finalists meet.");
}

void SetupForm::rules_panel(Box box) {
    box = card(box, "RULES");
    size_t chosen = place_among(rule_set_names, values_["rules"]);
    if (segments(box.take_top(36, 4), rule_set_labels, chosen)) values_["rules"] = rule_set_names[chosen];
    text(box.take_top(22, 4).inset(2, 0), rule_set_summaries[chosen], Face::small, theme::muted);
    labelled_field(box.take_left(130, 12), "Rounds in a battle", values_["rounds"]);
    labelled_field(box.take_left(96, 12), "Field width", values_["width"]);
    labelled_field(box.take_left(96, 12), "Field height", values_["height"]);
    labelled_field(box, "Seed", values_["seed"], "A new one");
    explain(box, "The same seed, bots and rules give the same battles.");
}

void SetupForm::event_panel(Box box) {
    box = card(box);
    Box row = box.take_top(54, 6);
    labelled_field(row.take_left(row.width / 2 - 6, 12), "Title", values_["title"], "None");
    labelled_field(row, "Database for the results", values_["database"], "None");
    flag_box(box.take_left(200), "show", "Present it as a show",
             "For an audience: the matches come in order, and no result is on the screen before its battle.");
}

BattleRules SetupForm::chosen_rules() const {
    BattleRules rules = base_.rules;
    rules.rule_set = static_cast<RuleSet>(place_among(rule_set_names, values_.at("rules")));
    rules.rounds = parse_int(values_.at("rounds"), 1, max_rounds, "Rounds in a battle");
    rules.field.width = parse_int(values_.at("width"), min_field_side, max_field_side, "Field width");
    rules.field.height = parse_int(values_.at("height"), min_field_side, max_field_side, "Field height");
    return rules;
}

uint64_t SetupForm::chosen_seed(std::optional<uint64_t> stored) const {
    const std::string_view typed = trimmed(values_.at("seed"));
    return typed.empty() ? stored.value_or(fresh_seed()) : parse_seed(typed, "Seed");
}

BattleJob SetupForm::battle() const {
    return {0, chosen_rules(), chosen_seed({}), {}};
}

TournamentSetup SetupForm::tournament() const {
    TournamentSetup setup = base_;
    Pairings& pairings = setup.pairings = {};
    pairings.format = &format();
    pairings.battles =
        parse_int(values_.at("battles"), 1, max_battles_per_pairing, "Battles for each pairing");
    if (format().has_melees)
        pairings.melee_size =
            parse_int(values_.at("melee_size"), min_melee_size, max_melee_size, "Bots in each melee");
    pairings.seeded = is_seeded();
    pairings.third_place = format().eliminates && flag("third_place");
    setup.rules = chosen_rules();
    setup.title = printable(trimmed(values_.at("title")));
    if (setup.title.size() > max_title_bytes)
        throw InputError(fmt::format("Title may have up to {} bytes; shorten it", max_title_bytes));
    setup.database = with_home_expanded(trimmed(values_.at("database")));
    const std::optional<Plan> stored = stored_plan(setup.database);
    if (stored) setup.rules.revision = stored->conditions.rules.revision;
    setup.seed = chosen_seed(stored ? std::optional(stored->conditions.seed) : std::nullopt);
    return setup;
}

}  // namespace tankyard::arena::window
