#pragma once

#include "ranking/strata.hpp"

namespace tankyard::arena {

/// How one number changed between two versions of a bot.
struct Change {
    double new_mean = 0;
    double old_mean = 0;
    Estimate difference;
};

/// Pairs of measurements, one of each version, taken on the same seed in one kind of battle.
struct PairedSample {
    Stratum differences;
    double old_sum = 0;

    void add(double new_value, double old_value);
};

/// The weighted mean over the samples that have any pair. The other arguments are difference_over()'s.
Change change_over(std::span<const PairedSample> samples, double upset, double errors = repeated_looks(1));

}  // namespace tankyard::arena
