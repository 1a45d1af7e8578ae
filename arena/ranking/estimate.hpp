#pragma once

#include <cmath>
#include <optional>

namespace tankyard::arena {

/// A figure and half the width of its 95% interval, if there is enough to estimate one.
struct Estimate {
    double value = 0;
    std::optional<double> ci;
};

inline std::optional<double> normal_ci(std::optional<double> squared_error) {
    if (!squared_error) return std::nullopt;
    return 1.96 * std::sqrt(*squared_error);
}

/// The standard errors that a 95% interval spans on each side, by Student's t. `degrees` of freedom are
/// rounded down, to 1 at least.
double student_t(double degrees);

/// Half the width of that interval. A mean of n values has n - 1 degrees of freedom.
std::optional<double> student_ci(std::optional<double> squared_error, double degrees);

/// Whether both have intervals, and these do not touch.
inline bool told_apart(const Estimate& one, const Estimate& other) {
    return one.ci && other.ci && std::fabs(one.value - other.value) > *one.ci + *other.ci;
}

}  // namespace tankyard::arena
