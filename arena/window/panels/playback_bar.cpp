#include "window/panels/playback_bar.hpp"

#include <fmt/format.h>

#include "window/field/tank_art.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

/// With more tanks than this, the chart keeps to a few curves and marks only the selected tank's hits.
constexpr size_t max_charted_tanks = 16;
constexpr int long_step = 25;

void playback_buttons(Box& row, Player& player, Pace& pace) {
    const Moment now = player.moment();
    const auto step = [&](int turns) {
        pace.paused = true;
        player.step(turns);
    };
    if (icon_button(row.take_left(30), Icon::previous, "Previous round (Page Up)")) player.skip_rounds(-1);
    if (icon_button(row.take_left(30, 3), Icon::step_back, "Step back (Left)")) step(-1);
    if (icon_button(row.take_left(42, 3), pace.paused ? Icon::play : Icon::pause,
                    pace.paused ? "Play (Space)" : "Pause (Space)", Emphasis::primary)) {
        pace.paused = !pace.paused;
    }
    if (icon_button(row.take_left(30), Icon::step_on, "Step forward (Right)")) step(1);
    if (icon_button(row.take_left(30, 12), Icon::next, "Next round (Page Down)")) player.skip_rounds(1);
    text(row.take_left(86, 8), fmt::format("Turn {}", now.turn), Face::small_strong, theme::ink);

    if (icon_button(row.take_right(30), Icon::plus, "Faster (+)")) pace.faster();
    text(row.take_right(96),
         std::isinf(pace.speed())
             ? "unlimited"
             : fmt::format("{:.0f} {}/s", pace.speed(), pace.speed() == 1 ? "turn" : "turns"),
         Face::small_strong, theme::ink, Align::centre);
    if (icon_button(row.take_right(30, 16), Icon::minus, "Slower (-)")) pace.slower();
}

void round_strip(Box box, Player& player) {
    const int rounds = player.header().setup.rules.rounds;
    const int now = player.moment().round;
    text(box.take_left(52, 2), "Rounds", Face::small, theme::faint);
    box.width = std::min(box.width, 30.0 * rounds);
    const Touch mouse = touch(box, "rounds");
    const int pointed =
        1 + static_cast<int>(std::clamp((mouse.mouse.x - box.x) / box.width, 0.0, 0.9999999) * rounds);
    if (mouse.held && pointed != now) player.seek({pointed, 0});
    const Box bar = box.with_height(8);
    const double pitch = bar.width / rounds;
    if (pitch < 6) return meter(bar, static_cast<double>(now) / rounds, theme::accent);
    for (int round = 1; round <= rounds; ++round) {
        const Colour colour = round == now ? theme::accent : round < now ? theme::faint : theme::hairline;
        fill({bar.x + pitch * (round - 1), bar.y, pitch - 2, bar.height},
             mouse.hovered && round == pointed ? theme::ink : colour, 2);
    }
}

struct Timeline {
    Box plot;
    Box lane;
    const Player& player;
    /// The last turn to show, and the turn at the right edge.
    int shown = 0;
    int length = 1;

    double x_of(double turn) const { return plot.x + plot.width * std::clamp(turn / length, 0.0, 1.0); }

    void draw_curve(size_t seat, double opacity) const {
        const RoundChart& chart = player.chart();
        const size_t skip =
            1 + chart.energies.size() * std::min(player.scene().tanks().size(), max_charted_tanks) / 1600;
        std::vector<Vec2> points;
        for (size_t i = 0; i < chart.energies.size() && static_cast<int>(i) * chart.stride <= shown;
             i += skip) {
            const double energy = chart.energies[i][seat];
            points.push_back({x_of(static_cast<double>(i) * chart.stride),
                              plot.bottom() - plot.height * energy / chart.top_energy});
            if (energy == 0) break;
        }
        const TankColours& colours = player.scene().tanks()[seat].colours;
        polyline(points, colours.key.faded(opacity), 1.6);
        // Each curve has its side's marks at turns of its own, so that they seldom cover another's.
        const size_t curves = std::min(player.scene().tanks().size(), max_charted_tanks);
        const double pitch = std::max(110.0, 24.0 * static_cast<double>(curves));
        double next = plot.x + pitch * static_cast<double>(seat % curves) / static_cast<double>(curves);
        for (const Vec2 point : points) {
            if (point.x < next) continue;
            window::draw_mark(point, 3.8, colours, opacity);
            next += pitch;
        }
    }

    void draw_mark(const RoundChart::Mark& mark) const {
        const Colour colour = player.scene().tanks()[mark.seat].colours.key;
        const Vec2 centre{x_of(mark.turn), lane.centre().y};
        if (!mark.death) return fill(Box::around(centre, 1.5, 6), colour);

        line(centre - Vec2{3.2, 3.2}, centre + Vec2{3.2, 3.2}, colour, 2);
        line(centre - Vec2{3.2, -3.2}, centre + Vec2{3.2, -3.2}, colour, 2);
    }

    void draw(const Viewpoint& viewpoint) const {
        const size_t tanks = player.scene().tanks().size();
        for (size_t seat = 0; seat < std::min(tanks, max_charted_tanks); ++seat) {
            if (seat != viewpoint.selected && !viewpoint.hides(seat))
                draw_curve(seat, viewpoint.selected ? 0.45 : 0.95);
        }
        if (viewpoint.selected) draw_curve(*viewpoint.selected, 1);
        for (const bool deaths : {false, true}) {
            for (const RoundChart::Mark& mark : player.chart().marks) {
                const bool wanted = deaths || mark.seat == viewpoint.selected ||
                                    (tanks <= max_charted_tanks && !viewpoint.hides(mark.seat));
                if (mark.death == deaths && mark.turn <= shown && wanted) draw_mark(mark);
            }
        }
    }
};

void timeline(Box box, Player& player, Pace& pace, const Viewpoint& viewpoint, Chart& extent) {
    fill(box, theme::backdrop, 7);
    Box labels = box.take_left(64).inset(8, 2);
    text(labels.take_bottom(16), "Hits", Face::small, theme::faint);
    text(labels, "Energy", Face::small, theme::faint);
    Box plot = box.inset(8, 0);
    plot.take_top(6);
    const Box lane = plot.take_bottom(16, 1);
    const int now = player.moment().turn;
    const int known = std::max({player.chart().last_turn, now, 1});
    const Moment furthest = player.furthest();
    const bool whole = extent == Chart::whole || furthest.round > player.moment().round ||
                       player.playback().round_ended() || (player.chart().complete && furthest.turn >= known);
    const Timeline chart{plot, lane, player, whole ? known : furthest.turn,
                         whole ? known : (furthest.turn / 1000 + 1) * 1000};
    fill({plot.x, lane.y - 1, plot.width, 1}, theme::raised);
    chart.draw(viewpoint);

    const double x = chart.x_of(std::min<double>(player.time(), now));
    fill({x + 6, box.y, box.right() - x - 6, box.height}, theme::backdrop.faded(0.45), 7);
    fill({x - 1, box.y, 2, box.height}, theme::ink);
    polygon({{x - 5, box.y - 2}, {x + 5, box.y - 2}, {x, box.y + 5}}, theme::ink);
    if (extent == Chart::seen_unless_asked && !whole &&
        button({box.right() - 118, box.y + 4, 114, 22}, "Show the rest", Emphasis::quiet)) {
        extent = Chart::whole;
    }
    const Touch mouse = touch(box, "timeline");
    if (!mouse.held) return;
    pace.paused = true;
    const double share = std::clamp((mouse.mouse.x - plot.x) / plot.width, 0.0, 1.0);
    player.seek_turn(static_cast<int>(std::lround(share * chart.length)));
}

}  // namespace

void playback_bar(Box box, Player& player, Pace& pace, const Viewpoint& viewpoint, Chart& chart) {
    box = card(box).inset(-2);
    Box row = box.take_top(30, 7);
    playback_buttons(row, player, pace);
    round_strip(row, player);
    timeline(box, player, pace, viewpoint, chart);
}

void press_playback_key(Keys::Press press, Player& player, Pace& pace) {
    switch (press.key) {
        case ' ': pace.paused = !pace.paused; break;
        case key::left:
        case key::right:
            pace.paused = true;
            player.step((press.key == key::left ? -1 : 1) * (press.shift ? long_step : 1));
            break;
        case key::page_up: player.skip_rounds(-1); break;
        case key::page_down: player.skip_rounds(1); break;
        case key::home: player.seek_turn(0); break;
        case key::end: player.seek_turn(rules::turn_limit); break;
        case '+':
        case '=':
        case key::up: pace.faster(); break;
        case '-':
        case key::down: pace.slower(); break;
        default: break;
    }
}

}  // namespace tankyard::arena::window
