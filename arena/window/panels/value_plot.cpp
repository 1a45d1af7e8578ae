#include "window/panels/value_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {

void value_plot(Box box, std::span<const ValueChart::Sample> samples, int now, int last_turn, Colour colour) {
    using Sample = ValueChart::Sample;
    const auto until = [&](int turn) {
        return std::span(samples.begin(), std::ranges::upper_bound(samples, turn, {}, &Sample::turn));
    };
    samples = until(last_turn);
    if (samples.empty()) return;
    const auto [least, most] = std::ranges::minmax(samples, {}, &Sample::value);
    const double low = least.value;
    const double span = most.value - low;

    Box turns = box.take_bottom(16, 2);
    Box scale = box.take_left(52, 6);
    turns.take_left(52, 6);
    text(scale.take_top(14), fmt::format("{:.4g}", most.value), Face::small, theme::faint, Align::right);
    text(scale.take_bottom(14), fmt::format("{:.4g}", low), Face::small, theme::faint, Align::right);
    text(turns, fmt::format("to turn {}", last_turn), Face::small, theme::faint, Align::right);
    outline(box, theme::hairline, 4);

    const Box area = box.inset(5, 7);
    const auto place = [&](int turn, double value) {
        return area.at(turn / std::max(1.0, 1.0 * last_turn), span > 0 ? 1 - (value - low) / span : 0.5);
    };
    if (low < 0 && most.value > 0) line(place(0, 0), place(last_turn, 0), theme::hairline);
    // Separate lines, as the joints of a polyline shoot out at sharp corners.
    for (size_t i = 0; i < samples.size(); ++i) {
        const auto [turn, value] = samples[i];
        const bool is_last = i + 1 == samples.size();
        const int held_until = is_last ? last_turn : samples[i + 1].turn - 1;
        const Colour ink = turn < now ? colour : colour.faded(0.45);
        if (held_until > turn) line(place(turn, value), place(held_until, value), ink, 1.5);
        if (!is_last) line(place(held_until, value), place(held_until + 1, samples[i + 1].value), ink, 1.5);
    }

    const Touch mouse = touch(box, "value plot");
    const double across = std::clamp((mouse.mouse.x - area.x) / area.width, 0.0, 1.0);
    const int marked =
        mouse.hovered ? static_cast<int>(std::lround(across * last_turn)) : std::min(now, last_turn);
    if (until(marked).empty()) return;
    const double value = until(marked).back().value;
    const Vec2 mark = place(marked, value);
    line({mark.x, box.y}, {mark.x, box.bottom()}, theme::muted.faded(0.5));
    disc(mark, 3, theme::ink);
    text(turns, fmt::format("{:.6g} on turn {}", value, marked), Face::small, theme::muted);
}

}  // namespace tankyard::arena::window
