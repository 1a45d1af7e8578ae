#include "window/window.hpp"

#include <fmt/format.h>

#include "system/files.hpp"
#include "system/log.hpp"
#include "window/backend/display.hpp"
#include "window/pages/tournament_view.hpp"
#include "window/panels/picture.hpp"
#include "window/panels/title_bar.hpp"
#include "window/ui/paint.hpp"

namespace tankyard::arena::window {
namespace {

/// A batch's battles end together, so a large one would leave the standings still for long.
constexpr int max_watched_batch = 16;

using PagePainter = std::function<bool(Box title_bar, Box page, double seconds, const Keys& keys)>;

void run_window(const PagePainter& paint_page, const std::stop_token& stop = {}) {
    Help help;
    Display().run(
        [&](const Display::Tick& tick) {
            Box page = tick.screen;
            Box title_bar = take_title_bar(page);
            const Keys keys = help.offer(title_bar, tick.keys);
            const bool moving = paint_page(title_bar, page, tick.seconds, keys);
            help.paint(tick.screen);
            return moving;
        },
        stop);
}

void run_window(BattlePage& battle, std::string_view subtitle) {
    run_window([&](Box title_bar, Box page, double seconds, const Keys& keys) {
        title_bar.take_left(text(title_bar, battle.title(), Face::strong, theme::ink), 14);
        text(title_bar, subtitle, Face::small, theme::faint);
        return battle.frame(page, seconds, keys);
    });
}

}  // namespace

BattleResult show_battle(const BattleJob& job, const PlayOptions& options, const RecordOptions& record) {
    require_playable(job);
    BattlePage battle;
    battle.show({job, options, record, {}});
    run_window(battle, record.file.empty() ? "" : "recording");
    LiveBattle& live = *battle.watched().live();
    if (live.recording()->is_growing()) log_info("playing the rest of the battle without the window");
    return live.finish();
}

void show_replay(const std::shared_ptr<const Recording>& recording, std::optional<Moment> start) {
    BattlePage battle;
    battle.show(recording, start);
    run_window(battle, "replay");
    const std::string& damage = battle.watched().player()->damage();
    if (!damage.empty()) throw InputError(damage);
}

std::shared_ptr<Tournament> show_tournament(TournamentSetup setup, const std::stop_token& stop) {
    setup.remembered_battles = BackgroundTournament::remembered_battles;
    setup.play.batch = std::min(setup.play.batch, max_watched_batch);
    TournamentView view(std::make_shared<Tournament>(std::move(setup)));
    run_window(std::bind_front(&TournamentView::frame, &view), stop);
    return view.finish();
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

}  // namespace tankyard::arena::window
