#include "window/pages/setup_page.hpp"

#include <fmt/format.h>

#include <random>

#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/installation.hpp"
#include "tournament/roster.hpp"
#include "tournament/store/stored.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

/// By Format.
constexpr std::array<std::string_view, 5> format_labels{"Round robin", "Gauntlet", "Swiss", "Knockout",
                                                        "Melee"};
constexpr std::array<std::string_view, 5> format_summaries{
    "Every bot meets every other.", "One challenger, chosen in the list, meets every other bot.",
    "In each stage, bots meet others that have won as often.", "The loser of each match is out.",
    "Many bots share the field in each battle."};

/// By RuleSet.
constexpr std::array<std::string_view, 2> rule_set_labels{"Classic", "Guided missiles"};
constexpr std::array<std::string_view, 2> rule_set_summaries{
    "Guns, radar and ramming, exactly as in Robocode.", "The classic rules, with homing missiles as well."};

void labelled_field(Box box, const char* label, std::string& value, const char* placeholder = "") {
    text(box.take_top(18, 4).inset(2, 0), label, Face::small, theme::muted);
    text_field(box.take_top(32), label, value, placeholder);
}

}  // namespace

SetupPage::SetupPage(const TournamentSetup& current)
    : base_(current),
      format_(static_cast<size_t>(current.pairings.format)),
      rule_set_(static_cast<size_t>(current.rules.rule_set)),
      battles_(std::to_string(current.pairings.battles)),
      melee_size_(std::to_string(current.pairings.melee_size)),
      rounds_(std::to_string(current.rules.rounds)),
      width_(fmt::format("{:.0f}", current.rules.field.width)),
      height_(fmt::format("{:.0f}", current.rules.field.height)) {
    for (const EntrantPtr& entrant : current.roster.entrants)
        candidates_.push_back({entrant->name, entrant->spec, true});
    for (const std::string& name : sample_names()) {
        if (std::ranges::count(candidates_, name, &Candidate::name) == 0)
            candidates_.push_back({name, name, false});
    }
    base_.roster = {};
    base_.shard = {};
    base_.rules.starts.clear();
}

std::shared_ptr<Tournament> SetupPage::frame(Box page) {
    page = Box::around(page.centre(), std::min(page.width, 1256.0), std::min(page.height, 760.0));
    bots_panel(page.take_left(520, 8));
    format_panel(page.take_top(190, 8));
    rules_panel(page.take_top(256, 8));
    start_panel(page);
    if (!admitted_.valid() || admitted_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return nullptr;
    try {
        return admitted_.get();
    } catch (const std::exception& error) {
        problem_ = printable_lines(error.what());
        return nullptr;
    }
}

void SetupPage::bots_panel(Box box) {
    box = card(box, "BOTS",
               fmt::format("{} chosen", std::ranges::count(candidates_, true, &Candidate::entered)));
    Box adder = box.take_bottom(32, 8);
    const bool add = button(adder.take_right(64, 6), "Add");
    if (text_field(adder, "Bot", typed_bot_, "A .cpp, .so or .xml file, a folder, or a+b for a team") || add)
        add_typed_bot();
    Box choices = box.take_top(28, 6);
    for (const bool all : {true, false}) {
        if (!button(choices.take_left(64, 6), all ? "All" : "None")) continue;
        for (Candidate& candidate : candidates_) candidate.entered = all;
    }
    if (challenger_ >= candidates_.size() || !candidates_[challenger_].entered) {
        challenger_ = static_cast<size_t>(std::ranges::find(candidates_, true, &Candidate::entered) -
                                          candidates_.begin());
    }
    rows(box, "bots", candidates_.size(), 28, [&](size_t i, Box row) {
        Candidate& candidate = candidates_[i];
        if (static_cast<Format>(format_) == Format::gauntlet && candidate.entered &&
            button(row.take_right(96, 4).inset(0, 2), "Challenger",
                   i == challenger_ ? Emphasis::chosen : Emphasis::quiet)) {
            challenger_ = i;
        }
        if (row_button(row, "bot")) candidate.entered = !candidate.entered;
        check_mark(Box::around(row.take_left(32, 2).centre(), 17, 17), candidate.entered);
        text(row, candidate.name, Face::body, candidate.entered ? theme::ink : theme::muted);
    });
}

void SetupPage::add_typed_bot() {
    const std::string spec(trimmed(typed_bot_));
    if (spec.empty()) return;
    candidates_.insert(candidates_.begin(), {printable(spec), spec, true});
    challenger_ = 0;
    typed_bot_.clear();
}

void SetupPage::format_panel(Box box) {
    box = card(box, "FORMAT");
    const bool changed = segments(box.take_top(38, 6), format_labels, format_);
    // A duel's field is cramped for a melee.
    if (changed && static_cast<Format>(format_) == Format::melee && width_ == "800" && height_ == "600")
        width_ = height_ = "1000";
    text(box.take_top(22, 12).inset(2, 0), format_summaries[format_], Face::small, theme::muted);
    const double width = (box.width - 24) / 3;
    labelled_field(box.take_left(width, 12), "Battles for each pairing", battles_);
    if (static_cast<Format>(format_) == Format::melee)
        labelled_field(box.take_left(width), "Bots in each melee", melee_size_);
}

void SetupPage::rules_panel(Box box) {
    box = card(box, "RULES");
    segments(box.take_top(38, 6), rule_set_labels, rule_set_);
    text(box.take_top(22, 12).inset(2, 0), rule_set_summaries[rule_set_], Face::small, theme::muted);
    const double width = (box.width - 24) / 3;
    Box row = box.take_top(54, 12);
    labelled_field(row.take_left(width, 12), "Rounds in a battle", rounds_);
    labelled_field(row.take_left(width, 12), "Field width", width_);
    labelled_field(row, "Field height", height_);
    labelled_field(box.take_left(width, 12), "Seed", seed_, "A new one");
    labelled_field(box, "Database for the results", database_, "None");
}

void SetupPage::start_panel(Box box) {
    box = card(box);
    const Box corner = box.take_bottom(46, 8).take_right(220);
    if (admitted_.valid()) {
        text(corner, "Building and checking the bots…", Face::small_strong, theme::info, Align::right);
    } else if (button(corner, "Start the tournament", Emphasis::primary)) {
        start();
    }
    const std::string_view words = problem_.empty() ? "Starting stops the tournament that is under way. To "
                                                      "keep a tournament's results, name a database: "
                                                      "the rankings command reports on it."
                                                    : std::string_view(problem_);
    const Scroll scroll(box, "problem", paragraph_height(box.width - 16, words, Face::small) + 4);
    paragraph(scroll.content().inset(2), words, Face::small, problem_.empty() ? theme::faint : theme::bad);
}

TournamentSetup SetupPage::chosen_setup() const {
    TournamentSetup setup = base_;
    setup.pairings = {};
    setup.pairings.format = static_cast<Format>(format_);
    setup.pairings.battles = parse_int(battles_, 1, max_battles_per_pairing, "Battles for each pairing");
    if (setup.pairings.format == Format::melee)
        setup.pairings.melee_size =
            parse_int(melee_size_, min_melee_size, max_melee_size, "Bots in each melee");
    setup.rules.rule_set = static_cast<RuleSet>(rule_set_);
    setup.rules.rounds = parse_int(rounds_, 1, max_rounds, "Rounds in a battle");
    setup.rules.field.width = parse_int(width_, min_field_side, max_field_side, "Field width");
    setup.rules.field.height = parse_int(height_, min_field_side, max_field_side, "Field height");
    setup.database = trimmed(database_);
    const std::optional<Plan> stored = stored_plan(setup.database);
    if (stored) setup.rules.revision = stored->conditions.rules.revision;
    setup.seed = trimmed(seed_).empty() ? (stored ? stored->conditions.seed : std::random_device()())
                                        : parse_unsigned(seed_, 0, UINT64_MAX, "Seed");
    return setup;
}

void SetupPage::start() {
    std::vector<std::string> specs;
    for (size_t i = 0; i < candidates_.size(); ++i) {
        if (candidates_[i].entered)
            specs.insert(i == challenger_ ? specs.begin() : specs.end(), candidates_[i].spec);
    }
    try {
        if (specs.empty()) throw InputError("Choose at least two bots");
        std::packaged_task<std::shared_ptr<Tournament>(std::stop_token)> admit(
            [specs, setup = chosen_setup()](const std::stop_token& stop) mutable {
                setup.roster = admit_roster(specs, setup.pairings.format, setup.play, stop);
                return std::make_shared<Tournament>(std::move(setup));
            });
        admitted_ = admit.get_future();
        admitting_ = std::jthread(std::move(admit));
        problem_.clear();
    } catch (const std::runtime_error& error) {
        problem_ = printable_lines(error.what());
    }
}

}  // namespace tankyard::arena::window
