#pragma once

#include <cstddef>
#include <span>

#include "ranking/estimate.hpp"

namespace tankyard::arena {

/// How one figure changed between two versions of a bot.
struct Change {
    double new_mean = 0;
    double old_mean = 0;
    /// With an interval for a number of pairs that was fixed in advance.
    Estimate difference;
};

/// Pairs of measurements, one of each version, taken on the same seed.
class PairedSample {
public:
    void add(double new_value, double old_value);

    /// The mean over samples of equal size, such as one for each opponent. No sample's own interval is taken
    /// to be less than `least_ci`.
    static Change change_over(std::span<const PairedSample> samples, double least_ci = 0);

private:
    double count_ = 0;
    double new_sum_ = 0;
    double old_sum_ = 0;
    /// Of the differences, by Welford's method.
    double mean_ = 0;
    double scatter_ = 0;
};

}  // namespace tankyard::arena
