#include "window/panels/inspector.hpp"

#include <fmt/format.h>

#include "window/panels/tank_text.hpp"
#include "window/panels/tree_panel.hpp"
#include "window/panels/value_plot.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double line_height = 20;

struct Subject {
    const Player& player;
    const Tank& tank;
    const TankHistory& history;
    size_t seat;
    Breakpoints& breakpoints;
    bool hides_future;
    InspectorState& state;
};

void draw_value(Box row, const DebugValue& value) {
    const double name_width = std::clamp(text_width(value.name, Face::small), 92.0, row.width / 2);
    text(row.take_left(name_width, 10), value.name, Face::small, theme::muted);
    text(row, value.text, Face::small, theme::ink);
}

void draw_absence(Box box, const Subject& subject, std::string_view explanation) {
    const bool recorded = subject.player.header().has_debug_output;
    paragraph(
        box.inset(0, 4),
        recorded ? explanation : "This replay holds no debug output. Record with --record-debug to keep it.",
        Face::small, theme::faint);
}

void state_tab(Box box, const Subject& subject) {
    const auto state = state_in_words(subject.tank);
    auto orders = orders_in_words(subject.history.orders, subject.player.header().lineup);
    if (orders.empty()) orders.push_back({"None", ""});
    const std::optional<Fault>& fault = subject.history.fault;
    const std::string trouble =
        fault ? fmt::format("Fault on turn {}, {}: {}", fault->turn, cause_in_words(*fault), fault->detail)
              : "";
    const double trouble_height = fault ? paragraph_height(box.width - 12, trouble, Face::small) + 8 : 0;
    const Scroll scroll(
        box, "state", trouble_height + line_height * static_cast<double>(state.size() + orders.size()) + 28);
    Box rest = scroll.content();
    paragraph(rest.take_top(trouble_height), trouble, Face::small, theme::bad);
    for (const DebugValue& value : state) draw_value(rest.take_top(line_height), value);
    rest.take_top(8);
    text(rest.take_top(line_height), "ORDERS THIS TURN", Face::caption, theme::faint);
    for (const DebugValue& value : orders) draw_value(rest.take_top(line_height), value);
}

void events_tab(Box box, const Subject& subject) {
    const int now = subject.player.moment().turn;
    std::vector<PastEvent> events;
    events.reserve(subject.tank.events.size() + subject.history.events.size());
    for (const Event& event : subject.tank.events) events.push_back({now, event});
    for (auto past = subject.history.events.rbegin(); past != subject.history.events.rend(); ++past) {
        if (past->turn < now) events.push_back(*past);
    }
    if (events.empty())
        paragraph(box.inset(0, 4), "Nothing has happened to it in this round.", Face::small, theme::faint);
    rows(box, "events", events.size(), line_height, [&](size_t i, Box row) {
        const bool fresh = events[i].turn == now;
        text(row.take_left(40, 10), std::to_string(events[i].turn), Face::small,
             fresh ? theme::accent : theme::faint, Align::right);
        text(row, event_in_words(events[i].event, subject.player.header().lineup), Face::small,
             fresh ? theme::ink : theme::muted);
    });
}

void log_tab(Box box, const Subject& subject) {
    const auto& log = subject.history.debug.log;
    if (log.empty()) return draw_absence(box, subject, "It has logged and printed nothing so far.");
    constexpr double stamp_width = 56;
    const double width = box.width - stamp_width - 12;
    const auto height_of = [&](const LogLine& entry) {
        return std::max(paragraph_height(width, entry.text, Face::mono), 14.0) + 4;
    };
    double height = 0;
    for (const auto& entry : log) height += height_of(*entry);
    const Scroll scroll(box, "log", height);
    Box rest = scroll.content();
    for (auto entry = log.rbegin(); entry != log.rend() && rest.y < box.bottom(); ++entry) {
        const auto& [moment, words] = **entry;
        const bool fresh = moment == subject.player.moment();
        const Box row = rest.take_top(height_of(**entry));
        text({row.x, row.y, stamp_width - 4, 14}, fmt::format("{} · {}", moment.round, moment.turn),
             Face::small, fresh ? theme::accent : theme::faint);
        paragraph({row.x + stamp_width, row.y, width, 0}, words, Face::mono,
                  fresh ? theme::ink : theme::muted);
    }
}

void values_tab(Box box, const Subject& subject) {
    const std::vector<DebugValue>& values = subject.history.debug.values;
    if (values.empty()) return draw_absence(box, subject, "It has shown no values so far.");
    const Player& player = subject.player;
    const auto samples_of = [&](const DebugValue& value) {
        return player.values().samples(subject.seat, value.name);
    };
    const auto is_numeric = [&](const DebugValue& value) { return !samples_of(value).empty(); };
    auto plotted = std::ranges::find(values, subject.state.plotted, &DebugValue::name);
    if (plotted == values.end() || !is_numeric(*plotted)) plotted = std::ranges::find_if(values, is_numeric);
    if (plotted != values.end()) {
        const int now = player.moment().turn;
        value_plot(box.take_bottom(std::min(170.0, box.height * 0.6), 6), samples_of(*plotted), now,
                   subject.hides_future ? now : std::max(now, player.chart().last_turn),
                   subject.history.colours.key.lighter(0.2));
    }
    rows(box, "values", values.size(), line_height, [&](size_t i, Box row) {
        const bool chosen = plotted != values.end() && &values[i] == &*plotted;
        if (is_numeric(values[i]) && row_button(row, "plot " + std::to_string(i), chosen))
            subject.state.plotted = values[i].name;
        draw_value(row.inset(4, 0), values[i]);
    });
}

void stats_tab(Box box, const Subject& subject) {
    const Stats round = subject.player.round().stats(subject.seat);
    Stats battle = subject.history.stats;
    if (!subject.player.playback().round_ended()) battle += round;
    const auto draw_row = [](Box row, std::string_view label, std::string_view first, std::string_view second,
                             Face face, Colour colour) {
        // Clear of the scroll bar.
        row.take_right(14);
        const Box last = row.take_right(64);
        const Box middle = row.take_right(64);
        text(row, label, Face::small, theme::muted);
        text(middle, first, face, colour, Align::right);
        text(last, second, face, colour, Align::right);
    };
    draw_row(box.take_top(line_height), "", "ROUND", "BATTLE", Face::caption, theme::faint);
    rows(box, "stats", stat_fields.size() + 1, line_height, [&](size_t i, Box row) {
        const auto figure = [&](const Stats& stats) {
            if (i == 0) return stats.shots > 0 ? fmt::format("{:.1f}%", 100 * stats.hit_rate()) : "–";
            return fmt::format("{:.{}f}", stats.*stat_fields[i - 1].value,
                               stat_fields[i - 1].is_count ? 0 : 1);
        };
        row.width = box.width;
        draw_row(row, i == 0 ? "Hit rate" : stat_fields[i - 1].label, figure(round), figure(battle),
                 Face::small, theme::ink);
    });
}

void tree_tab(Box box, const Subject& subject) {
    const TankDebug& debug = subject.history.debug;
    if (debug.tree.empty()) return draw_absence(box, subject, "It is not driven by a behaviour tree.");
    tree_panel(box, debug, subject.seat, subject.breakpoints);
}

}  // namespace

void inspector_tabs(Box box, const Player& player, size_t seat, bool hides_future, InspectorState& state,
                    Breakpoints& breakpoints) {
    static constexpr std::array<std::string_view, 6> names{"State",  "Events", "Log",
                                                           "Values", "Stats",  "Tree"};
    static constexpr std::array tabs{state_tab, events_tab, log_tab, values_tab, stats_tab, tree_tab};
    segments(box.take_top(32, 8), names, state.tab);
    tabs.at(state.tab)(box.inset(2, 0), {player, player.round().tanks()[seat], player.scene().tanks()[seat],
                                         seat, breakpoints, hides_future, state});
}

}  // namespace tankyard::arena::window
