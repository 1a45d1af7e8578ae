#include "window/panels/title_bar.hpp"

#include "window/field/tank_art.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

/// With no keys, it is a heading.
struct HelpLine {
    std::string_view keys;
    std::string_view action;
};

constexpr HelpLine watching_help[] = {{"", "TIME"},
                                      {"Space", "Pause or play"},
                                      {"Left, Right", "Step a turn; 25 with Shift"},
                                      {"Page Up, Page Down", "Previous or next round"},
                                      {"Home, End", "Start or end of the round"},
                                      {"+, -", "Faster or slower"},
                                      {"R", "Restart on the same seed"},
                                      {"N", "Next battle of a tournament"},
                                      {"", "VIEW"},
                                      {"Wheel, Drag", "Zoom and pan"},
                                      {"0", "The whole field"},
                                      {"B", "Radar beams on or off"},
                                      {"P", "Save this turn as a PNG"}};

constexpr HelpLine debugging_help[] = {{"", "A TANK"},
                                       {"Click, Tab", "Select it"},
                                       {"Esc", "Select none"},
                                       {"F", "Follow it"},
                                       {"V", "Show only what it sees"},
                                       {"M", "Drive it, in a fresh battle"},
                                       {"", "DRIVING"},
                                       {"W, A, S, D", "Move and turn; or the arrows"},
                                       {"Mouse, Click", "Aim and fire"},
                                       {"1, 2, 3", "Firepower"},
                                       {"Right click", "Launch a missile (guided)"}};

constexpr HelpLine show_help[] = {{"", "A SHOW"},
                                  {"Enter, N", "Go on"},
                                  {"Page Down", "Go on; a round at a time"},
                                  {"Page Up", "Go back"},
                                  {"Space", "Hold, or let it go on"},
                                  {"A", "By hand, or by itself"},
                                  {"H", "Only the field and score"},
                                  {"S", "Save this battle's replay"},
                                  {"", "WINDOW"},
                                  {"O", "Open a file"},
                                  {"X", "Sound off or on"},
                                  {"F11", "Full screen"},
                                  {"?", "This list"},
                                  {"Ctrl+Q", "Close"}};

void key_caps(Box box, std::string_view keys) {
    while (!keys.empty()) {
        const std::string_view name = keys.substr(0, keys.find(", "));
        keys.remove_prefix(std::min(keys.size(), name.size() + 2));
        const Box cap =
            box.take_left(std::max(text_width(name, Face::small_strong) + 16, 25.0), 4).with_height(23);
        fill({cap.x, cap.y + 2, cap.width, cap.height}, theme::backdrop, 5);
        fill(cap, theme::hairline, 5);
        text(cap, name, Face::small_strong, theme::ink, Align::centre);
    }
}

void help_column(Box box, std::span<const HelpLine> lines) {
    for (const HelpLine& entry : lines) {
        Box row = box.take_top(32);
        if (entry.keys.empty()) {
            text({row.x, row.y + 4, row.width, row.height}, entry.action, Face::caption, theme::accent);
            continue;
        }
        key_caps(row.take_left(170), entry.keys);
        text(row, entry.action, Face::small, theme::ink);
    }
}

}  // namespace

Box take_title_bar(Box& screen) {
    screen = screen.inset(12, 0);
    screen.take_bottom(12);
    Box strip = screen.take_top(54).with_height(34);
    draw_tank_badge(strip.take_left(38, 6), TankColours::plain(theme::accent));
    strip.take_left(text(strip, "TANK", Face::heading, theme::ink));
    strip.take_left(text(strip, "YARD", Face::heading, theme::accent), 18);
    fill(strip.take_left(1, 18).with_height(22), theme::hairline);
    return strip;
}

bool title_bar_button(Box& title_bar, std::string_view label) {
    return button(title_bar.take_right(button_width(label) - 6, 2), label, Emphasis::quiet);
}

Keys Help::take_keys(const Keys& keys) {
    const bool was_open = open_;
    for (const Keys::Press& press : keys.pressed) {
        if (press.key == '?') open_ = !open_;
        if (press.key == key::escape) open_ = false;
    }
    return was_open ? Keys{} : keys;
}

void Help::paint(Box screen) {
    if (!open_) return;
    const Dialog dialog({1180, 560}, "Keys");
    Box sheet = dialog.content();
    help_column(sheet.take_left(372, 12), watching_help);
    help_column(sheet.take_left(372, 12), debugging_help);
    help_column(sheet, show_help);
    if (touch(screen, "close").clicked) open_ = false;
}

}  // namespace tankyard::arena::window
