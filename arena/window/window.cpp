#include "window/window.hpp"

#include <fmt/format.h>

#include "system/files.hpp"
#include "system/log.hpp"
#include "window/backend/display.hpp"
#include "window/backend/display_check.hpp"
#include "window/pages/app.hpp"
#include "window/panels/picture.hpp"

namespace tankyard::arena::window {
namespace {

void run_window(App& app, const std::stop_token& stop = {}) {
    Display().run([&](const Display::Tick& tick) { return app.frame(tick.screen, tick.seconds, tick.keys); },
                  stop);
}

/// For a window that was not opened on a tournament.
TournamentSetup usual_setup(const PlayOptions& options = {}) {
    TournamentSetup setup;
    setup.rules.rounds = 10;
    setup.play = options;
    return setup;
}

BattleResult show_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record,
                         std::optional<Moment> start) {
    require_playable(job);
    App app(usual_setup(options), true);
    app.show(BattleContent{{.job = job, .options = options, .record = record, .start = start},
                           record.file.empty() ? "" : "recording"});
    const std::shared_ptr<BattlePage> battle = app.battle();
    run_window(app);
    LiveBattle& live = *battle->watched().live();
    if (live.recording()->is_growing()) log_info("playing the rest of the battle without the window");
    return live.finish();
}

void show_replay(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start) {
    App app(usual_setup(), true);
    app.show(ReplayContent{recording, start});
    const std::shared_ptr<BattlePage> battle = app.battle();
    run_window(app);
    const std::string& damage = battle->watched().player()->damage();
    if (!damage.empty()) throw InputError(damage);
}

std::shared_ptr<Tournament> show_tournament(const TournamentSetup& setup, bool as_show, bool recall_setup,
                                            const std::stop_token& stop) {
    App app(setup, recall_setup);
    app.show(TournamentContent{BackgroundTournament::prepare(setup), as_show});
    run_window(app, stop);
    return app.tournament()->finish();
}

void show_file(const std::filesystem::path& file) {
    Content content = open_file(file, {}, {});
    if (const auto problem = problem_with_display()) throw InputError(*problem);
    App app(usual_setup(), true);
    app.show(std::move(content));
    run_window(app);
}

void export_picture(const std::shared_ptr<const Recording>& recording, Moment moment,
                    const std::filesystem::path& file) {
    Player player(recording);
    player.seek(moment);
    while (player.is_seeking()) player.update(0, 0);
    if (player.moment() != moment) {
        const Moment end = player.moment();
        if (!player.damage().empty()) throw InputError(player.damage());
        if (player.is_at_cut())
            throw InputError(describe_cut(player.playback()) + "; choose an earlier turn");
        if (end.round < moment.round)
            throw InputError(fmt::format("its last round is {}; choose an earlier one", end.round));
        throw InputError(fmt::format("round {} ends at turn {}; choose an earlier one", end.round, end.turn));
    }
    Viewpoint viewpoint;
    viewpoint.all_drawings = true;
    write_file(file, picture_of(player, viewpoint, {}));
}

}  // namespace

const Entrances tankyard_window{problem_with_display, show_battle, show_replay,
                                show_tournament,      show_file,   export_picture};

}  // namespace tankyard::arena::window
