// How likely each guess factor is: where a bullet is on its wave, or where a target will be.
#pragma once

#include <tankyard/guess_factors.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace tankyard {

/// A weight for each guess factor, in even bins. They reach past 1, as the edge of a tank can.
class FactorChances {
public:
    static constexpr size_t bins = 128;
    static constexpr double bin_width = 0.02;

    /// The guess factor at the middle of a bin.
    static constexpr double factor_of(size_t bin) { return (static_cast<double>(bin) - middle) * bin_width; }

    /// The weight of a bin, to change.
    float& operator[](size_t bin) { return weights_[bin]; }
    /// The weight of a bin.
    float operator[](size_t bin) const { return weights_[bin]; }

    /// Adds weight at a guess factor, shared by the two nearest bins. A factor beyond the ends counts as the
    /// nearer end.
    void add(double factor, double weight = 1) {
        const double place = limited(factor / bin_width + middle, bins - 1);
        const size_t below = std::min(static_cast<size_t>(place), bins - 2);
        const double above = place - static_cast<double>(below);
        weights_[below] += static_cast<float>(weight * (1 - above));
        weights_[below + 1] += static_cast<float>(weight * above);
    }

    /// Each bin gains `height` times the share of it that lies in `range`.
    void raise(FactorRange range, double height = 1) {
        each_bin(range,
                 [&](size_t bin, double share) { weights_[bin] += static_cast<float>(height * share); });
    }

    /// Adds `other`, scaled by `weight`.
    void add(const FactorChances& other, double weight) {
        const std::array<float, bins> more = other.weights_;
        for (size_t bin = 0; bin < bins; ++bin) weights_[bin] += static_cast<float>(weight) * more[bin];
    }

    /// The weight that lies in `range`.
    double within(FactorRange range) const {
        double sum = 0;
        each_bin(range, [&](size_t bin, double share) { sum += share * weights_[bin]; });
        return sum;
    }

    /// The sum of all the weights.
    double total() const {
        double sum = 0;
        for (const float weight : weights_) sum += weight;
        return sum;
    }

    /// The factor of the heaviest bin; 0 if it is empty.
    double peak() const {
        const auto heaviest = std::max_element(weights_.begin(), weights_.end());
        return *heaviest > 0 ? factor_of(static_cast<size_t>(heaviest - weights_.begin())) : 0;
    }

    /// Scaled to a total of 1, unless it is empty.
    FactorChances normalised() const {
        FactorChances scaled;
        if (const double sum = total(); sum > 0) scaled.add(*this, 1 / sum);
        return scaled;
    }

    /// Each weight spreads to its neighbours, and is a quarter as strong `width` away, which must exceed 0.
    /// The result is normalised.
    FactorChances blurred(double width) const {
        std::array<float, 2 * bins> bell{};
        const auto step = static_cast<float>(bin_width / width);
        for (int index = 0; index < static_cast<int>(bell.size()); ++index) {
            const float off = static_cast<float>(index - static_cast<int>(bins)) * step;
            bell[static_cast<size_t>(index)] = 1 / ((1 + off * off) * (1 + off * off));
        }
        FactorChances spread;
        for (size_t from = 0; from < bins; ++from) {
            const float weight = weights_[from];
            if (weight == 0) continue;
            for (size_t to = 0; to < bins; ++to) spread[to] += weight * bell[bins - from + to];
        }
        return spread.normalised();
    }

private:
    static constexpr double middle = (bins - 1) / 2.0;

    /// Into [0, most]; NaN gives 0.
    static double limited(double place, double most) { return place > most ? most : place > 0 ? place : 0; }

    template <class Visit>
    static void each_bin(FactorRange range, Visit visit) {
        double from = limited(range.low * (1 / bin_width) + middle + 0.5, bins);
        const double to = limited(range.high * (1 / bin_width) + middle + 0.5, bins);
        for (auto bin = static_cast<int>(from); from < to; ++bin) {
            visit(static_cast<size_t>(bin), std::min<double>(to, bin + 1) - from);
            from = bin + 1;
        }
    }

    std::array<float, bins> weights_{};
};

}  // namespace tankyard
