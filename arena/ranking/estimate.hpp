#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace tankyard::arena {

/// A figure and half the width of its 95% interval, if there is enough to estimate one.
struct Estimate {
    double value = 0;
    std::optional<double> ci;
};

/// The standard errors that a 95% interval spans on each side, by Student's t. `degrees` of freedom are
/// rounded down, to 1 at least.
double student_t(double degrees);

/// `ci`, cut where the interval around `value` covers all that the figure can be. Student's t takes no
/// account of such bounds, and from two battles may give hundreds of points of a share.
inline double bounded_ci(double value, double ci, double least, double most) {
    return std::min(ci, std::max(value - least, most - value));
}

/// The least half-width, in points of share, for a mean over this many rounds. A few rounds often miss a rare
/// upset altogether, and their scatter then understates the error, down to 0 for a sweep. What was not seen
/// in n rounds may still have a chance of 3 / n.
inline double least_share_ci(double rounds) {
    return 300 / (rounds + 2);
}

/// Whether both have intervals, and these do not touch.
inline bool told_apart(const Estimate& one, const Estimate& other) {
    return one.ci && other.ci && std::fabs(one.value - other.value) > *one.ci + *other.ci;
}

}  // namespace tankyard::arena
