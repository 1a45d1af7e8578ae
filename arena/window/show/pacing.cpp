#include "window/show/pacing.hpp"

#include <algorithm>

namespace tankyard::arena::window {
namespace {

constexpr double fastest_factor = 6;
constexpr double slowest_factor = 0.22;
constexpr int max_rounds_watched_whole = 5;
constexpr int opening_rounds = 2;

/// 0 at `from` and before, 1 at `to` and beyond.
double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// The death that ends the round, once the chart has reached it.
const RoundChart::Mark* last_death(const RoundChart& chart) {
    if (!chart.complete || chart.last_turn < 1) return nullptr;
    const auto found = std::ranges::find_if(chart.marks, [&](const RoundChart::Mark& mark) {
        return mark.death && mark.turn == chart.last_turn;
    });
    return found == chart.marks.end() ? nullptr : &*found;
}

}  // namespace

double pace_factor(const RoundChart& chart, double time) {
    if (last_death(chart) && chart.last_turn - time < 20)
        return std::lerp(slowest_factor, 1.0, ramp(chart.last_turn - time, 9, 20));
    const auto next = std::ranges::upper_bound(chart.marks, time, {}, &RoundChart::Mark::turn);
    const double until = (next == chart.marks.end() ? chart.last_turn : next->turn) - time;
    const double since = time - (next == chart.marks.begin() ? 0 : std::prev(next)->turn);
    return std::lerp(1.0, fastest_factor, std::min(ramp(until, 20, 80), ramp(since, 10, 50)));
}

CloseUp close_up(const RoundChart& chart, double time) {
    const RoundChart::Mark* death = last_death(chart);
    if (!death) return {};
    const double share = std::min(ramp(time - death->turn, -14, -3), ramp(time - death->turn, 50, 20));
    return {death->seat, share * share * (3 - 2 * share)};
}

bool is_fast_forwarded(int round, int rounds) {
    return rounds > max_rounds_watched_whole && round > opening_rounds && round < rounds;
}

double fast_forward_speed(int rounds) {
    constexpr double usual_round_turns = 1000;
    constexpr double seconds = 10;
    return std::max(usual_round_turns, (rounds - opening_rounds - 1) * usual_round_turns / seconds);
}

}  // namespace tankyard::arena::window
