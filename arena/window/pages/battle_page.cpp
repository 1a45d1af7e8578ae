#include "window/pages/battle_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "support/text.hpp"
#include "system/files.hpp"
#include "window/field/field_art.hpp"
#include "window/panels/inspector.hpp"
#include "window/panels/notices.hpp"
#include "window/panels/picture.hpp"
#include "window/panels/score_panel.hpp"
#include "window/ui/name_text.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double side_bar_width = 392;
constexpr size_t max_problem_bytes = 16'000;

/// The nearest that can be seen, the living before the dead.
std::optional<size_t> tank_at(Vec2 point, double reach, const Player& player, const Viewpoint& viewpoint) {
    std::optional<size_t> nearest;
    double least = 2 * reach;
    for (size_t seat = 0; seat < player.scene().tanks().size(); ++seat) {
        const double gap = distance(player.pose(seat).position, point);
        const double rank = gap + (player.round().tanks()[seat].alive ? 0 : reach);
        if (gap > reach || rank >= least || viewpoint.hides(seat)) continue;
        least = rank;
        nearest = seat;
    }
    return nearest;
}

int axis_of(const Keys& keys, std::array<Key, 2> less, std::array<Key, 2> more) {
    const auto is_held = [&](Key key) { return keys.held.contains(key); };
    return (std::ranges::any_of(more, is_held) ? 1 : 0) - (std::ranges::any_of(less, is_held) ? 1 : 0);
}

/// In the current folder, and not yet taken.
std::string picture_name(Moment moment) {
    const std::string stem = fmt::format("tankyard-round{}-turn{}", moment.round, moment.turn);
    std::string name = stem + ".png";
    for (int copy = 2; std::filesystem::exists(name); ++copy) name = fmt::format("{}-{}.png", stem, copy);
    return name;
}

}  // namespace

void BattlePage::show(LiveBattleSetup setup, Chart chart) {
    chart_ = chart;
    pace_.paused = setup.start.has_value();
    watched_.show(std::move(setup));
    viewpoint_.selected.reset();
    breakpoints_.clear();
    camera_ = {};
    seconds_over_ = 0;
}

void BattlePage::show(std::shared_ptr<const Recording> recording, std::optional<Moment> paused_at) {
    watched_.show(std::move(recording));
    breakpoints_.clear();
    chart_ = Chart::seen_unless_asked;
    pace_.paused = paused_at.has_value();
    if (paused_at) watched_.player()->seek(*paused_at);
}

std::string BattlePage::title() {
    return watched_.player() ? title_of(watched_.player()->header().lineup.side_names) : "";
}

bool BattlePage::frame(Box page, double seconds, const Keys& keys, const SidePanel& side_panel) {
    if (watched_.update(seconds, pace_.paused ? 0 : pace_.speed())) {
        say("Reloaded, and played again on the same seed");
        advice_.clear();
    }
    remark_seconds_ -= seconds;
    const Box side = page.take_right(side_bar_width, 12);
    const Box bar = page.take_bottom(playback_bar_height, 8);
    Player* player = watched_.player();
    if (!player || player->moment().round == 0) {
        draw_floor(Camera().project({}, page), {});
        text(page, "Getting ready…", Face::heading, theme::faint, Align::centre);
        card(bar);
        side_panel ? side_panel(side) : void(card(side));
        show_notices(page);
        return true;
    }
    if (player->hit_breakpoint()) pace_.paused = true;
    for (const Keys::Press key_press : keys.pressed) press(key_press, *player);
    field_panel(page, *player, keys);
    side_bar(side, *player, side_panel);
    player->set_breakpoints(breakpoints_);
    playback_bar(bar, *player, pace_, viewpoint_, chart_);
    const bool over = player->playback().battle_ended() && !pace_.paused && !watched_.driven_seat();
    seconds_over_ = over ? seconds_over_ + seconds : 0;
    const bool moving = player->is_seeking() || !(pace_.paused || player->is_at_cut() || seconds_over_ > 3);
    carry_out_requests();
    return moving;
}

void BattlePage::press(Keys::Press press, Player& player) {
    const size_t tanks = player.scene().tanks().size();
    std::optional<size_t>& selected = viewpoint_.selected;
    if (press.key == 'f' || press.key == 'v' || press.key == 'm') selected = selected.value_or(0);
    switch (press.key) {
        case key::tab: selected = selected ? (*selected + (press.shift ? tanks - 1 : 1)) % tanks : 0; break;
        case key::escape: selected.reset(); break;
        case 'f': toggle_follow(); break;
        case 'v': viewpoint_.what_it_sees = !viewpoint_.what_it_sees; break;
        case 'm': drive_requested_ = true; break;
        case 'r': restart_requested_ = true; break;
        case 'b': viewpoint_.beams = !viewpoint_.beams; break;
        case 'p': save_picture(player); break;
        case '0':
            camera_ = {};
            following_ = false;
            break;
        case '1':
        case '2':
        case '3': firepower_ = press.key - U'0'; break;
        default:
            const bool steers =
                watched_.driven_seat() && !pace_.paused && press.key >= key::left && press.key <= key::down;
            if (!steers) press_playback_key(press, player, pace_);
    }
}

void BattlePage::toggle_follow() {
    following_ = !following_;
    if (following_) camera_.zoom_at_least(2);
}

void BattlePage::carry_out_requests() {
    const bool drive = std::exchange(drive_requested_, false);
    const bool restart = std::exchange(restart_requested_, false);
    if (!drive && !restart) return;
    if (!watched_.live()) {
        return drive ? say("A replay cannot be driven", theme::accent) : watched_.player()->seek({1, 0});
    }
    std::optional<size_t> driven = watched_.driven_seat();
    if (drive) driven = driven == viewpoint_.selected ? std::nullopt : viewpoint_.selected;
    if (drive && driven) {
        pace_ = {};
        chart_ = Chart::seen;
        say("You are driving: W A S D to move, the mouse to aim and fire");
    }
    watched_.restart(driven);
}

void BattlePage::save_picture(const Player& player) {
    try {
        const std::string name = picture_name(player.moment());
        write_file(name, picture_of(player, viewpoint_, camera_));
        say("Saved " + name);
    } catch (const std::runtime_error& error) {
        say(printable(error.what()), theme::bad);
    }
}

void BattlePage::say(std::string words, Colour colour) {
    remark_ = std::move(words);
    remark_colour_ = colour;
    remark_seconds_ = 4;
}

void BattlePage::field_panel(Box box, const Player& player, const Keys& keys) {
    const Clip clip(box);
    if (viewpoint_.selected >= player.scene().tanks().size()) viewpoint_.selected.reset();
    if (following_ && viewpoint_.selected) camera_.look_at(player.pose(*viewpoint_.selected).position);
    const Projection view = camera_.project(player.header().setup.rules.field, box);
    draw_field(view, player, viewpoint_);
    outcome_banner(box, player);
    show_notices(box);
    if (camera_.zoom() > 1.001) {
        const Box corner{box.x + 12, box.bottom() - 40, 150, 28};
        if (button(corner, fmt::format("Zoom {:.1f}× · reset", camera_.zoom()))) {
            camera_ = {};
            following_ = false;
        }
    }
    point_at_field(box, view, player, keys);
}

void BattlePage::point_at_field(Box box, const Projection& view, const Player& player, const Keys& keys) {
    const Touch mouse = touch(box, "field");
    const Vec2 point = view.to_field(mouse.mouse);
    if (mouse.wheel != 0) camera_.zoom_about(point, std::pow(1.2, mouse.wheel), view);
    if (watched_.driven_seat()) {
        const bool aiming = mouse.hovered || mouse.held;
        const bool guided = player.header().setup.rules.rule_set == RuleSet::guided;
        if (aiming) ring(mouse.mouse, 7 + 3 * firepower_, theme::accent, 1.5);
        watched_.live()->steer({axis_of(keys, {'s', key::down}, {'w', key::up}),
                                axis_of(keys, {'a', key::left}, {'d', key::right}),
                                aiming ? std::optional(point) : std::nullopt, firepower_, mouse.held,
                                guided && mouse.right_held});
        return;
    }
    if (mouse.dragged != Vec2{}) {
        following_ = false;
        camera_.drag(mouse.dragged, view);
    }
    if (mouse.clicked)
        viewpoint_.selected = tank_at(point, std::max(30.0, 14 / view.scale), player, viewpoint_);
}

void BattlePage::show_notices(Box area) {
    area = area.inset(24, 20);
    const std::string failure = watched_.live() ? watched_.live()->failure() : "";
    if (!failure.empty()) notice(area, theme::bad, "The battle cannot go on", printable_lines(failure));
    const Reloader::Status reload = watched_.reload_status();
    if (!reload.building.empty()) notice(area, theme::info, "Building " + reload.building + "…");
    for (const Rejection& broken : reload.broken) {
        notice(area, theme::bad, broken.name + " was not reloaded; its old build plays on",
               shortened(broken.reason, max_problem_bytes));
    }
    if (!advice_.empty()) notice(area, theme::info, advice_);
    if (remark_seconds_ > 0) notice(area, remark_colour_, remark_);
    if (watched_.player() && failure.empty()) battle_notices(area, *watched_.player());
}

void BattlePage::side_bar(Box box, const Player& player, const SidePanel& side_panel) {
    const double most = box.height * (viewpoint_.selected ? 0.33 : side_panel ? 0.44 : 0.66);
    score_panel(box.take_top(score_panel_height(player, most), 8), player, viewpoint_);
    if (viewpoint_.selected) return tank_panel(box, player, *viewpoint_.selected);
    side_panel ? side_panel(box) : news_panel(box, player);
}

void BattlePage::tank_panel(Box box, const Player& player, size_t seat) {
    box = card(box);
    Box top = box.take_top(28, 6);
    if (icon_button(top.take_right(28, 4), Icon::close, "Select none (Esc)")) viewpoint_.selected.reset();
    name_text(top.inset(2, 0), player.header().lineup.tank_names[seat], Face::heading,
              player.scene().tanks()[seat].colours.key.lighter(0.2));
    Box actions = box.take_top(28, 8);
    const double width = (actions.width - 12) / 3;
    const auto toggle = [&](std::string_view label, bool on) {
        return button(actions.take_left(width, 6), label, on ? Emphasis::chosen : Emphasis::plain);
    };
    if (toggle("Follow", following_)) toggle_follow();
    if (toggle("What it sees", viewpoint_.what_it_sees)) viewpoint_.what_it_sees = !viewpoint_.what_it_sees;
    if (watched_.live() && toggle("Drive", watched_.driven_seat() == seat)) drive_requested_ = true;
    inspector_tabs(box, player, seat, chart_ == Chart::seen, inspector_, breakpoints_);
}

}  // namespace tankyard::arena::window
