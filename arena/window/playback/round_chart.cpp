#include "window/playback/round_chart.hpp"

#include <algorithm>

namespace tankyard::arena::window {
namespace {

constexpr size_t max_chart_samples = 512;
constexpr size_t max_hit_marks = 4000;

void halve(RoundChart& chart) {
    const size_t kept = (chart.energies.size() + 1) / 2;
    for (size_t i = 1; i < kept; ++i) chart.energies[i] = std::move(chart.energies[2 * i]);
    chart.energies.resize(kept);
    chart.stride *= 2;
}

}  // namespace

void RoundChart::note(const Battle& battle) {
    if (battle.round_number() != round || battle.round().turn() <= last_turn) return;
    last_turn = battle.round().turn();
    complete = battle.round().over();
    const std::span<const Tank> tanks = battle.round().tanks();
    const auto is_hit = [](const Event& event) { return event.record.kind == TANKYARD_EVENT_HIT_BY_BULLET; };
    for (size_t seat = 0; seat < tanks.size(); ++seat) {
        const bool died = tanks[seat].death_turn == last_turn;
        if (died || (marks.size() < max_hit_marks && std::ranges::any_of(tanks[seat].events, is_hit))) {
            marks.push_back({last_turn, seat, died});
        }
    }
    while (static_cast<int>(energies.size()) * stride <= last_turn) {
        std::vector<float>& sample = energies.emplace_back();
        sample.reserve(tanks.size());
        for (const Tank& tank : tanks) {
            sample.push_back(tank.alive ? static_cast<float>(tank.energy) : 0);
            top_energy = std::max(top_energy, tank.energy);
        }
        if (energies.size() > max_chart_samples) halve(*this);
    }
}

}  // namespace tankyard::arena::window
