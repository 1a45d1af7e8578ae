#include "window/panels/tree_panel.hpp"

#include <algorithm>
#include <array>

#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double tree_row_height = 20;

struct StatusLook {
    const char* word;
    Colour colour;
};

const StatusLook& look_of(uint8_t status) {
    static constexpr std::array<StatusLook, 6> looks{{{"", theme::faint},
                                                      {"running", theme::accent},
                                                      {"success", theme::good},
                                                      {"failure", theme::bad},
                                                      {"halted", theme::info},
                                                      {"skipped", theme::muted}}};
    return looks[status < looks.size() ? status : 0];
}

std::string caption_of(const TreeNode& node) {
    return node.label.empty() ? node.type : node.type + " " + node.label;
}

/// The nodes of interest may be scrolled out of sight, so the heading names one.
void tree_heading(Box row, const TankDebug& debug, size_t seat, const Breakpoints& breakpoints) {
    const auto started = std::ranges::find_if(
        breakpoints, [&](Breakpoint point) { return point.seat == seat && debug.has_started(point.node); });
    const bool at_breakpoint = started != breakpoints.end();
    const size_t node = at_breakpoint ? started->node : debug.statuses.rfind(TANKYARD_NODE_RUNNING);
    text(row.take_left(92, 10), at_breakpoint ? "Just started" : "Now running", Face::small,
         at_breakpoint ? theme::accent : theme::muted);
    text(row, node < debug.tree.size() ? caption_of(debug.tree[node]) : "nothing", Face::small, theme::ink);
}

void node_row(Box row, const TankDebug& debug, Breakpoint here, Breakpoints& breakpoints) {
    const TreeNode& node = debug.tree[here.node];
    const uint8_t status = debug.status_of(here.node);
    const StatusLook& look = look_of(status);
    const std::string_view reason = debug.reason_of(here.node);
    // A row may be too narrow for its label or its reason.
    explain(row, caption_of(node) + (reason.empty() ? "" : " · " + std::string(reason)) +
                     (breakpoints.contains(here) ? " · Click to stop pausing here"
                                                 : " · Click to pause when it starts"));
    if (row_button(row, "node" + std::to_string(here.node)) && breakpoints.erase(here) == 0)
        breakpoints.insert(here);
    if (status == TANKYARD_NODE_RUNNING) fill(row.inset(0, 1), theme::accent.faded(0.1), 4);
    if (breakpoints.contains(here)) outline(row.inset(1, 1), theme::accent, 4);
    for (uint32_t level = 0; level < std::min(node.depth, 12U); ++level) {
        fill({row.take_left(11).x + 7, row.y, 1, row.height}, theme::hairline);
    }
    const Vec2 mark = row.take_left(15, 3).centre();
    if (breakpoints.contains(here)) {
        for (const double left : {-4.0, 1.0}) fill({mark.x + left, mark.y - 5, 3, 10}, theme::accent);
    } else {
        disc(mark, status == TANKYARD_NODE_IDLE ? 2.5 : 4, look.colour);
    }
    if (status != TANKYARD_NODE_IDLE)
        text(row.take_right(58).inset(3, 0), look.word, Face::small, look.colour, Align::right);
    const Colour ink = status == TANKYARD_NODE_IDLE ? theme::faint : theme::ink;
    row.take_left(text(row, node.type, Face::small_strong, ink), 6);
    if (!reason.empty()) {
        text(row, reason, Face::small, theme::info);
    } else if (node.label != node.type) {
        text(row, node.label, Face::small, ink.faded(0.75));
    }
}

/// Takes its room from the bottom of `box`: at most two fifths.
void blackboard_panel(Box& box, const TankDebug& debug) {
    std::vector<const DebugValue*> entries;
    for (const DebugValue& value : debug.values) {
        if (value.name.starts_with('{') && value.name.ends_with('}')) entries.push_back(&value);
    }
    if (entries.empty()) return;
    const size_t lines = (entries.size() + 1) / 2;
    const double room = std::max(std::floor(box.height * 0.4 / tree_row_height), 2.0);
    Box area = box.take_bottom(tree_row_height * std::min(static_cast<double>(lines + 1), room), 4);
    text(area.take_top(tree_row_height), "BLACKBOARD", Face::caption, theme::faint);
    rows(area, "blackboard", lines, tree_row_height, [&](size_t line, Box row) {
        const double width = row.width / 2 - 6;
        for (size_t i = 2 * line; i < std::min(2 * line + 2, entries.size()); ++i) {
            Box cell = row.take_left(width, 12);
            explain(cell, entries[i]->name + " = " + entries[i]->text);
            const std::string_view key =
                std::string_view(entries[i]->name).substr(1, entries[i]->name.size() - 2);
            text(cell.take_left(std::clamp(text_width(key, Face::small) + 1, 0.45 * width, 0.65 * width), 6),
                 key, Face::small, theme::muted);
            text(cell, entries[i]->text, Face::small, theme::ink);
        }
    });
}

}  // namespace

void tree_panel(Box box, const TankDebug& debug, size_t seat, Breakpoints& breakpoints) {
    tree_heading(box.take_top(tree_row_height, 4), debug, seat, breakpoints);
    blackboard_panel(box, debug);
    rows(box, "tree", debug.tree.size(), tree_row_height,
         [&](size_t i, Box row) { node_row(row, debug, {seat, i}, breakpoints); });
}

}  // namespace tankyard::arena::window
