#include "window/show/show_battle.hpp"

#include <fmt/format.h>

#include "window/field/field_art.hpp"
#include "window/field/tank_art.hpp"
#include "window/panels/notices.hpp"
#include "window/panels/score_panel.hpp"
#include "window/show/pacing.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double close_up_zoom = 1.7;

bool is_fast_forwarding(const Player& player) {
    return is_fast_forwarded(player.moment().round, player.header().setup.rules.rounds);
}

double show_speed(const Player& player, const Pace& pace) {
    if (pace.paused) return 0;
    if (is_fast_forwarding(player))
        return std::max(pace.speed(), fast_forward_speed(player.header().setup.rules.rounds));
    return pace.speed() * (player.playback().round_ended() && player.time() >= player.moment().turn
                               ? 1
                               : pace_factor(player.chart(), player.time()));
}

/// One side of a duel, large enough for the back of a hall.
void side_score(Box box, const Player& player, size_t side) {
    const std::span<const Tank> tanks = player.round().tanks();
    const auto leader = static_cast<size_t>(std::ranges::find(tanks, side, &Tank::side) - tanks.begin());
    const TankColours& colours = player.scene().tanks()[leader].colours;
    double energy = 0;
    double full_energy = 0;
    for (size_t seat = leader; seat < tanks.size() && tanks[seat].side == side; ++seat) {
        energy += tanks[seat].alive ? tanks[seat].energy : 0;
        full_energy += player.scene().tanks()[seat].full_energy;
    }
    box = box.with_height(std::min(box.height, 400.0));
    fill(box, theme::panel.mixed(colours.key, 0.06), 14);
    box = box.inset(14, 18);
    const Vec2 middle = box.take_top(84, 4).centre();
    draw_mark(middle - Vec2{52, 0}, 15, colours);
    draw_tank_badge(Box::around(middle + Vec2{24, 0}, 90, 80), colours,
                    player.round().tanks_alive_on(side) > 0);
    const std::string& name = player.header().lineup.side_names[side];
    name_text(box.take_top(44, 10), name,
              face_that_fits(box.width, name, {Face::title, Face::heading, Face::strong}),
              colours.key.lighter(0.35), Align::centre);
    text(box.take_top(20), "SCORE", Face::caption, theme::muted, Align::centre);
    text(box.take_top(62), fmt::format("{:.0f}", running_scores(player)[side]), Face::banner, theme::ink,
         Align::centre);
    text(box.take_top(26),
         counted(static_cast<size_t>(player.scene().side_scores()[side].wins), "round") + " won", Face::body,
         theme::muted, Align::centre);
    meter(box.take_bottom(16, 6), energy / full_energy, colours.key);
    const Box labels = box.take_bottom(26).inset(2, 0);
    text(labels, "ENERGY", Face::caption, theme::muted);
    text(labels, fmt::format("{:.0f}", std::ceil(energy)), Face::heading, theme::ink, Align::right);
}

}  // namespace

ShowBattle::ShowBattle(std::shared_ptr<const TournamentSource> source, const StoredBattle& battle) {
    loading_.start(
        [source = std::move(source), battle](const std::stop_token&) { return source->setup_of(battle); });
}

Player* ShowBattle::player() {
    return watched_.player() && watched_.player()->moment().round > 0 ? watched_.player() : nullptr;
}

std::string ShowBattle::failure() {
    return watched_.live() ? watched_.live()->failure() : failure_;
}

void ShowBattle::update(double seconds, double speed) {
    if (auto setup = loading_.take(failure_)) watched_.show(std::move(*setup));
    watched_.update(seconds, speed);
}

void ShowBattle::hold() {
    update(0, 0);
}

void ShowBattle::frame(Box page, double seconds, Pace& pace, bool field_only) {
    update(seconds, player() ? show_speed(*player(), pace) : 0);
    Player* playing = player();
    if (!playing) {
        text(page, failure().empty() ? "Getting ready…" : "This battle cannot be shown", Face::heading,
             theme::faint, Align::centre);
        return;
    }
    Viewpoint viewpoint;
    Chart chart = Chart::seen;
    if (!field_only) playback_bar(page.take_bottom(playback_bar_height, 8), *playing, pace, viewpoint, chart);
    const BattleRules& rules = playing->header().setup.rules;
    if (playing->round().side_count() == 2) {
        const double spare = page.width - (page.height - 30) * rules.field.width / rules.field.height;
        const double width = std::clamp(spare / 2 - 10, 190.0, 290.0);
        side_score(page.take_left(width, 10), *playing, 0);
        side_score(page.take_right(width, 10), *playing, 1);
        text(page.take_top(30), fmt::format("ROUND {} OF {}", playing->moment().round, rules.rounds),
             Face::heading, theme::muted, Align::centre);
    } else {
        Box side = page.take_right(392, 12);
        score_panel(side.take_top(score_panel_height(*playing, side.height, true), 8), *playing, viewpoint);
    }
    field_panel(page, *playing, pace.paused);
}

void ShowBattle::field_panel(Box box, const Player& player, bool paused) {
    const Field field = player.header().setup.rules.field;
    Camera camera;
    // Zooming must not make the picture larger than the whole field was.
    const Box whole = camera.project(field, box).of(field).inset(-8);
    const Clip clip(whole);
    if (is_fast_forwarding(player) && !paused) {
        // At this speed the tanks would only flicker.
        draw_floor(camera.project(field, whole), field);
        text(whole.with_height(70), "Fast-forward", Face::banner, theme::muted, Align::centre);
        meter(Box::around(whole.centre() + Vec2{0, 56}, 300, 8),
              static_cast<double>(player.moment().round) / player.header().setup.rules.rounds, theme::accent);
        return;
    }
    if (const CloseUp close = close_up(player.chart(), player.time()); close.strength > 0) {
        camera.zoom_at_least(std::lerp(1.0, close_up_zoom, close.strength));
        camera.look_at(player.pose(close.seat).position);
    }
    draw_field(camera.project(field, whole), player, {});
    if (camera.zoom() > 1) outline(whole.inset(1), theme::hairline, 0, 2);
    outcome_banner(whole, player);
    Box notices = whole.inset(24, 20);
    if (!failure().empty()) notice(notices, theme::bad, "The rest of this battle cannot be shown");
    if (failure().empty()) battle_notices(notices, player, false);
}

}  // namespace tankyard::arena::window
