#pragma once

#include <map>
#include <span>

#include "core/scene/scene.hpp"

namespace tankyard::arena::window {

/// The numbers that bots show during one round, for plotting. Its size is bounded however long the round is.
class ValueChart : public BattleObserver {
public:
    /// A value holds from its turn until the next sample's.
    struct Sample {
        int turn = 0;
        double value = 0;
    };

    ValueChart() = default;
    explicit ValueChart(int round) : round_(round) {}

    /// Takes what was on show in a scene at or before the round's start.
    void begin_with(const Scene& scene);
    void on_output(const Battle& battle, size_t seat, detail::Records records) override;

    /// In order of turn; empty unless the tank has shown a finite number by that name.
    std::span<const Sample> samples(size_t seat, const std::string& name) const;

private:
    struct Series {
        std::vector<Sample> samples;
        /// The fewest turns between samples, which doubles whenever they grow too many.
        int gap = 1;
    };

    void note(size_t seat, const DebugValue& shown, int turn);

    int round_ = 0;
    std::map<std::pair<size_t, std::string>, Series> series_;
};

}  // namespace tankyard::arena::window
