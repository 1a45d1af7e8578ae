// A weighted mean over several kinds of battle, such as those with each opponent, and its interval.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ranking/estimate.hpp"

namespace tankyard::arena {

/// A running mean and variance, by Welford's method.
struct Moments {
    double count = 0;
    double mean = 0;
    /// The sum of squared distances from the mean.
    double scatter = 0;

    void add(double value);
    /// 0 with fewer than two values.
    double variance() const { return count < 2 ? 0 : scatter / (count - 1); }
};

/// One value for each battle of one kind.
struct Stratum {
    Moments values;
    /// Of each battle.
    int rounds = 1;
    /// Relative to the other strata's.
    double weight = 1;
};

/// The standard errors that a 95% interval spans on each side, if it is looked at once.
inline constexpr double one_look = 1.959964;

/// The same for a verdict's interval, which is looked at again and again while the battles grow
/// `growth`-fold. It is made to miss in 3% of runs with normal values, so as to stay under 5% with few,
/// skewed or two-valued ones.
double repeated_looks(double growth);

/// There is an interval once every stratum has two values. It spans `errors` standard errors, widened as by
/// Student's t, and allows for a rare round that no battle has shown yet, worth `upset` more or less than
/// usual.
Estimate mean_over(std::span<const Stratum> strata, double upset, double errors = one_look);

/// The same for paired differences, which may be turned right round by a round that is not so rare.
Estimate difference_over(std::span<const Stratum> strata, double upset, double errors = repeated_looks(1));

/// The strata of the next `count` battles, in order, so as to narrow that interval soonest: most go where the
/// weight times the scatter is greatest (Neyman's allocation). None gets more than `most` in all.
std::vector<size_t> allocate_battles(std::span<const Stratum> strata, double upset, uint64_t count,
                                     uint64_t most);

}  // namespace tankyard::arena
