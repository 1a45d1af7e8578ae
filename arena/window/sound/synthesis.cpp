#include "window/sound/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace tankyard::arena::window {
namespace {

constexpr double full_circle = 2 * std::numbers::pi;

/// Times are in seconds and pitches in hertz. Each part fades by a factor of e in its `decay`.
class Mix {
public:
    explicit Mix(double seconds) : samples_(static_cast<size_t>(seconds * samples_per_second)) {}

    /// A sine wave whose pitch slides from `from` towards `to` as it fades.
    Mix& tone(double start, double from, double to, double decay, double level) {
        double phase = 0;
        return add(start, decay, level, [&](double left) {
            phase += full_circle * (to + (from - to) * left) / samples_per_second;
            return std::sin(phase);
        });
    }

    /// Noise through a low-pass filter whose cut-off slides in the same way.
    Mix& noise(double from, double to, double decay, double level) {
        std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): the sounds must not vary
        double filtered = 0;
        return add(0, decay, level, [&](double left) {
            const double white = 2.0 * static_cast<double>(random()) / std::minstd_rand::max() - 1;
            const double share = 1 - std::exp(-full_circle * (to + (from - to) * left) / samples_per_second);
            filtered += share * (white - filtered);
            return filtered / std::sqrt(share);
        });
    }

    /// A brassy note, in semitones above middle C.
    Mix& note(double start, int semitones, double decay) {
        const double pitch = 261.63 * std::exp2(semitones / 12.0);
        for (const double harmonic : {1, 2, 3, 4})
            tone(start, pitch * harmonic, pitch * harmonic, decay / std::sqrt(harmonic), 1 / harmonic);
        return *this;
    }

    /// With its peak at this share of the full scale.
    std::vector<int16_t> finished(double loudness) const {
        constexpr double fade_samples = samples_per_second / 20.0;
        const double peak = std::fabs(std::ranges::max(samples_, {}, [](double x) { return std::fabs(x); }));
        std::vector<int16_t> result(samples_.size());
        for (size_t i = 0; i < result.size(); ++i) {
            const double fade = std::min(1.0, static_cast<double>(result.size() - 1 - i) / fade_samples);
            result[i] = static_cast<int16_t>(samples_[i] / peak * fade * loudness * INT16_MAX);
        }
        return result;
    }

private:
    /// `wave` is given how much of the part is left, from 1 towards 0.
    template <class Wave>
    Mix& add(double start, double decay, double level, Wave wave) {
        constexpr double attack_seconds = 0.003;
        const auto first = static_cast<size_t>(start * samples_per_second);
        for (size_t i = first; i < samples_.size(); ++i) {
            const double age = static_cast<double>(i - first) / samples_per_second;
            const double left = std::exp(-age / decay);
            samples_[i] += level * std::min(1.0, age / attack_seconds) * left * wave(left);
        }
        return *this;
    }

    std::vector<double> samples_;
};

Mix fanfare() {
    Mix mix(2.4);
    mix.note(0, 7, 0.12).note(0.14, 12, 0.12).note(0.28, 16, 0.12);
    for (const int semitones : {0, 12, 16, 19}) mix.note(0.46, semitones, 0.55);
    return mix;
}

}  // namespace

std::vector<int16_t> synthesise(Sound sound) {
    switch (sound) {
        case Sound::shot:
            return Mix(0.3).tone(0, 340, 70, 0.055, 1).noise(3500, 500, 0.035, 0.8).finished(0.3);
        case Sound::hit:
            return Mix(0.35)
                .noise(6000, 1200, 0.03, 1)
                .tone(0, 620, 590, 0.07, 0.5)
                .tone(0, 1470, 1430, 0.05, 0.35)
                .finished(0.4);
        case Sound::bump:
            return Mix(0.2).tone(0, 130, 55, 0.04, 1).noise(700, 200, 0.025, 0.5).finished(0.25);
        case Sound::explosion:
            return Mix(1.8).noise(2200, 60, 0.36, 1).tone(0, 110, 32, 0.3, 0.9).finished(0.8);
        case Sound::round_won: return Mix(1).note(0, 7, 0.14).note(0.14, 12, 0.25).finished(0.3);
        case Sound::win: break;
    }
    return fanfare().finished(0.55);
}

}  // namespace tankyard::arena::window
