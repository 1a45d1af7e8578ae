// A network that chooses actions.
#pragma once

#include <tankyard/learn/controls.hpp>
#include <tankyard/learn/network.hpp>
#include <tankyard/learn/observation.hpp>

namespace tankyard::learn {

/// Chooses an action for each observation.
class Policy {
public:
    /// Throws std::invalid_argument if the network does not fit the controls.
    Policy(Network network, const Controls& controls) : network_(std::move(network)), controls_(controls) {
        controls.check();
        const size_t inputs = observation_size(controls.enemies);
        if (network_.input_size() == inputs && network_.output_size() == controls.output_size()) return;
        throw std::invalid_argument("the network has " + std::to_string(network_.input_size()) +
                                    " inputs and " + std::to_string(network_.output_size()) +
                                    " outputs, but these controls need " + std::to_string(inputs) + " and " +
                                    std::to_string(controls.output_size()));
    }

    /// Those that it was made with.
    const Controls& controls() const { return controls_; }

    /// The network's outputs cut to [-1, 1], or the first of the choices that it scores highest. The result
    /// lasts until the next call.
    std::span<const float> operator()(std::span<const float> observation) {
        std::span<const float> outputs = network_(observation);
        size_t size = 0;
        const auto choose_among = [&](size_t choices) {
            const auto scores = outputs.first(choices);
            action_[size++] = static_cast<float>(std::ranges::max_element(scores) - scores.begin());
            outputs = outputs.subspan(choices);
        };
        if (controls_.actions == Actions::continuous) {
            for (const float output : outputs) action_[size++] = std::min(1.0F, std::max(-1.0F, output));
        } else if (controls_.actions == Actions::discrete) {
            choose_among(outputs.size());
        } else {
            controls_.for_each(
                [&](size_t index) { choose_among(static_cast<size_t>(all_controls[index].levels)); });
        }
        return {action_.data(), size};
    }

private:
    Network network_;
    Controls controls_;
    std::array<float, all_controls.size()> action_{};
};

}  // namespace tankyard::learn
