#include "window/playback/value_chart.hpp"

#include <cmath>

namespace tankyard::arena::window {
namespace {

constexpr size_t max_value_series = 1024;
constexpr size_t max_value_samples = 4096;

}  // namespace

void ValueChart::begin_with(const Scene& scene) {
    for (size_t seat = 0; seat < scene.tanks().size(); ++seat) {
        for (const DebugValue& shown : scene.tanks()[seat].debug.values) note(seat, shown, 0);
    }
}

void ValueChart::on_output(const Battle& battle, size_t seat, detail::Records records) {
    if (battle.round_number() > round_) return;
    for (const TankyardRecord& record : records) {
        if (record.kind != TANKYARD_OUTPUT_VALUE) continue;
        note(seat, debug_value_of(record), battle.round_number() == round_ ? battle.round().turn() : 0);
    }
}

std::span<const ValueChart::Sample> ValueChart::samples(size_t seat, const std::string& name) const {
    const auto found = series_.find({seat, name});
    return found == series_.end() ? std::span<const Sample>() : found->second.samples;
}

void ValueChart::note(size_t seat, const DebugValue& shown, int turn) {
    const std::optional<double> value = number_shown(shown.text);
    // Larger ones could overflow the plot's arithmetic.
    if (!value || !(std::fabs(*value) < 1e300)) return;
    if (series_.size() == max_value_series && !series_.contains({seat, shown.name})) return;
    auto& [samples, gap] = series_[{seat, shown.name}];
    if (!samples.empty() && turn - samples.back().turn < gap) {
        samples.back().value = *value;
    } else if (samples.empty() || samples.back().value != *value) {
        samples.push_back({turn, *value});
    }
    if (samples.size() <= max_value_samples) return;
    for (size_t i = 1; 2 * i < samples.size(); ++i) samples[i] = samples[2 * i];
    samples.resize((samples.size() + 1) / 2);
    gap *= 2;
}

}  // namespace tankyard::arena::window
