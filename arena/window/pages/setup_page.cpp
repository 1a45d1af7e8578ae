#include "window/pages/setup_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "loading/new_bot.hpp"
#include "support/errors.hpp"
#include "tournament/challenger.hpp"
#include "window/playback/background_tournament.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr const char* sparring_partner = "walls";

BattleContent admit_battle(BattleJob job, const std::vector<std::string>& bots, bool has_group,
                           const PlayOptions& options, const std::stop_token& stop) {
    job.entrants = has_group ? admit_entries(bots, options, stop).entrants : admit_bots(bots, options, stop);
    if (job.entrants.size() < 2) throw InputError("Choose at least two bots");
    require_playable(job);
    return {{std::move(job), options}};
}

}  // namespace

SetupPage::SetupPage(const TournamentSetup& current, const Settings& remembered, FileDialog& files)
    : options_(current.play),
      files_(files),
      bots_(remembered.contains("setup.format") ? BotList(remembered, options_)
                                                : BotList(current.admitted.entrants, options_)),
      form_(current, remembered),
      first_settings_(settings()) {}

Settings SetupPage::settings() const {
    Settings settings;
    bots_.store(settings);
    form_.store(settings);
    return settings;
}

void SetupPage::remember(bool started) {
    if (started || settings() != first_settings_) write_settings("setup.", first_settings_ = settings());
}

std::optional<Content> SetupPage::frame(Box page, Kind kind, const Keys& keys) {
    bots_.update();
    page = Box::around(page.centre(), std::min(page.width, 1400.0), std::min(page.height, 800.0));
    Box choices = page.take_right(560, 8);
    if (kind == Kind::tournament) form_.format_panel(choices.take_top(168, 8));
    form_.rules_panel(choices.take_top(168, 8));
    if (kind == Kind::tournament) form_.event_panel(choices.take_top(110, 8));
    start_panel(choices, kind);
    bots_panel(page, kind, keys);
    if (start_requested_ && !bots_.is_checking()) start(kind);
    std::optional<Content> started = starting_.take(problem_);
    // Only now, so that its check finds it compiled.
    if (!starting_.is_busy() && !new_bot_.empty()) bots_.add(std::exchange(new_bot_, {}));
    return started;
}

void SetupPage::bots_panel(Box box, Kind kind, const Keys& keys) {
    using Order = BotList::Order;
    using Purpose = FileDialog::Purpose;
    box = card(box, "BOTS", fmt::format("{} chosen", bots_.entered().size()));
    Box adder = box.take_bottom(32, 8);
    if (button(Box(box).take_top(28).take_right(150), "Write a new bot…")) {
        files_.open({"Make a folder for the new bot", "Make and fight", Purpose::make_folder,
                     describe_bot_file,
                     [this](const std::filesystem::path& folder) { start_new_bot(folder); }, "my_bot"});
    }
    if (button(adder.take_right(88, 6), "Browse…")) {
        files_.open({"Add a bot, or a folder of them", "Add", Purpose::open_file_or_folder, describe_bot_file,
                     [this](const std::filesystem::path& path) { bots_.add(path); }});
    }
    const bool add = button(adder.take_right(64, 6), "Add");
    if ((text_field(adder, "Bot", typed_bot_, "A .cpp, .so or .xml file, a folder, or a+b for a team") ||
         add) &&
        !trimmed(typed_bot_).empty()) {
        bots_.add(with_home_expanded(trimmed(std::exchange(typed_bot_, ""))));
        problem_.clear();
    }
    const Order order = kind == Kind::battle            ? Order::nothing
                        : form_.format().has_challenger ? Order::challenger
                        : form_.is_seeded()             ? Order::seeds
                                                        : Order::nothing;
    bots_.frame(box, order, keys);
}

void SetupPage::start_panel(Box box, Kind kind) {
    box = card(box);
    const Box corner = box.take_bottom(44, 6).take_right(220);
    if (starting_.is_busy() || start_requested_) {
        text(corner, "Building and checking the bots…", Face::small_strong, theme::info, Align::right);
    } else if (button(corner, kind == Kind::battle ? "Start the battle" : "Start the tournament",
                      Emphasis::primary)) {
        start_requested_ = true;
    }
    const std::string problem = problem_.empty() ? bots_.problem() : problem_;
    const std::string_view advice =
        kind == Kind::battle
            ? "The chosen bots fight each other, all at once. When you save a bot's source, it is "
              "built again and the battle restarts."
            : "Starting stops any tournament that is under way. To keep the results, name a "
              "database, which Open shows again.";
    const std::string_view words = problem.empty() ? advice : problem;
    const Scroll scroll(box, "problem", paragraph_height(box.width - 16, words, Face::small) + 4);
    paragraph(scroll.content().inset(2), words, Face::small, problem.empty() ? theme::faint : theme::bad);
}

void SetupPage::start(Kind kind) {
    start_requested_ = false;
    problem_.clear();
    const std::vector<std::string> bots = bots_.entered();
    try {
        const BattleJob job = form_.battle();
        if (const std::string problem = bots_.problem(); !problem.empty()) {
            bots_.dismiss_problems();
            throw InputError("Start again to go on without it. " + problem);
        }
        if (bots.empty()) throw InputError("Choose at least two bots");
        if (kind == Kind::battle) {
            starting_.start(
                [job, bots, has_group = bots_.has_group(), options = options_](const std::stop_token& stop) {
                    return admit_battle(job, bots, has_group, options, stop);
                });
        } else {
            starting_.start([bots, setup = form_.tournament(),
                             show = form_.wants_show()](const std::stop_token& stop) mutable {
                setup.admitted = admit_entries(bots, setup.play, stop);
                if (setup.pairings.format->has_challenger)
                    require_challenger(setup.admitted, bots, setup.play, stop);
                return TournamentContent{BackgroundTournament::prepare(std::move(setup)), show};
            });
        }
        remember(true);
    } catch (const std::runtime_error& error) {
        problem_ = printable_lines(error.what());
    }
}

void SetupPage::start_new_bot(const std::filesystem::path& folder) {
    problem_.clear();
    try {
        const BattleJob job = form_.battle();
        const std::filesystem::path source = make_bot_project(folder);
        new_bot_ = folder;
        starting_.start([job, folder, source, options = options_](const std::stop_token& stop) {
            BattleContent battle = admit_battle(job, {folder, sparring_partner}, false, options, stop);
            battle.advice = "Edit " + printable(source.string()) + " and save it: the battle restarts.";
            return battle;
        });
    } catch (const std::runtime_error& error) {
        problem_ = printable_lines(error.what());
    }
}

}  // namespace tankyard::arena::window
