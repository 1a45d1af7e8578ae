// A small feed-forward network that gives the same bits on every machine. docs/python.md has its file format.
#pragma once

#include <tankyard/detail/read_number.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace tankyard::detail {

/// From +, -, * and / alone, since the C library's results differ between machines. Good to 1e-7.
inline float portable_tanh(float value) {
    // A continued fraction for a quarter of the value, then the formula for a double angle twice.
    const double x = std::min(10.0F, std::max(-10.0F, value)) / 4.0;
    const double z = x * x;
    double t = x * (2027025 + z * (270270 + z * (6930 + z * 36))) /
               (2027025 + z * (945945 + z * (51975 + z * (630 + z))));
    t = 2 * t / (1 + t * t);
    return static_cast<float>(2 * t / (1 + t * t));
}

}  // namespace tankyard::detail

namespace tankyard::learn {

/// A feed-forward neural network.
class Network {
public:
    static constexpr size_t max_weights = 4'000'000;

    /// From the text of a network file. Throws std::invalid_argument, which says what is wrong with it.
    explicit Network(std::string_view text) {
        if (take_word(text) != "tankyard-network") refuse("it does not begin with 'tankyard-network'");
        if (take_word(text) != "1") refuse("its version is not 1; use a newer Tankyard");
        size_t weights = 0;
        for (std::string_view word = take_word(text); word != "end"; word = take_word(text)) {
            if (word != "layer") refuse("'layer' or 'end' is missing; it may have been cut short");
            read_layer(text, weights);
        }
        if (layers_.empty()) refuse("it has no layers");
    }

    /// How many values it takes.
    size_t input_size() const { return layers_.front().inputs; }
    /// How many values it gives.
    size_t output_size() const { return layers_.back().biases.size(); }

    /// Runs it. The result lasts until the next call. Throws std::invalid_argument for an input of the wrong
    /// size.
    std::span<const float> operator()(std::span<const float> input) {
        if (input.size() != input_size())
            throw std::invalid_argument("the network takes " + std::to_string(input_size()) +
                                        " values, not " + std::to_string(input.size()));
        for (Layer& layer : layers_) {
            std::vector<float>& sums = layer.outputs;
            sums = layer.biases;
            // Each sum takes its terms in one order, so vector instructions cannot change it.
            const float* weight = layer.weights.data();
            for (const float value : input) {
                for (float& sum : sums) sum += value * *weight++;
            }
            for (float& sum : sums) sum = layer.activation(sum);
            input = sums;
        }
        return input;
    }

private:
    struct Layer {
        size_t inputs = 0;
        float (*activation)(float) = nullptr;
        /// By input, then output.
        std::vector<float> weights;
        std::vector<float> biases;
        std::vector<float> outputs;
    };

    [[noreturn]] static void refuse(const std::string& reason) {
        throw std::invalid_argument("cannot read the network: " + reason);
    }

    static std::string_view take_word(std::string_view& text) {
        const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
        const auto first = std::ranges::find_if_not(text, is_space);
        const auto last = std::find_if(first, text.end(), is_space);
        text = {last, text.end()};
        return {first, last};
    }

    void read_layer(std::string_view& text, size_t& weights) {
        const std::string which = "layer " + std::to_string(layers_.size() + 1);
        const size_t inputs = detail::read_number<size_t>(take_word(text)).value_or(0);
        const size_t outputs = detail::read_number<size_t>(take_word(text)).value_or(0);
        if (inputs == 0 || outputs == 0) refuse(which + " needs its numbers of inputs and outputs");
        if (inputs > (max_weights - weights) / outputs) refuse("it has more than 4,000,000 weights");
        weights += inputs * outputs;
        if (!layers_.empty() && inputs != output_size())
            refuse(which + " takes " + std::to_string(inputs) + " values, but the one before it gives " +
                   std::to_string(output_size()));

        Layer& layer = layers_.emplace_back();
        layer.inputs = inputs;
        const std::string_view activation = take_word(text);
        if (activation == "linear") layer.activation = [](float sum) { return sum; };
        if (activation == "relu") layer.activation = [](float sum) { return std::max(0.0F, sum); };
        if (activation == "tanh") layer.activation = detail::portable_tanh;
        if (!layer.activation) refuse(which + "'s activation must be linear, relu or tanh");

        const auto take_number = [&] {
            const auto number = detail::read_number<float>(take_word(text));
            if (!number || !std::isfinite(*number))
                refuse(which + " has a weight that is missing or not finite");
            return *number;
        };
        layer.weights.resize(inputs * outputs);
        for (size_t output = 0; output < outputs; ++output) {
            for (size_t input = 0; input < inputs; ++input)
                layer.weights[input * outputs + output] = take_number();
            layer.biases.push_back(take_number());
        }
    }

    std::vector<Layer> layers_;
};

}  // namespace tankyard::learn
