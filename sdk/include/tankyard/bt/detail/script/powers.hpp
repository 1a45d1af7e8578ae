// exp, log and pow from +, -, * and / alone, so that every machine gets the same bits.
#pragma once

#include <cmath>
#include <limits>

namespace tankyard::bt::detail {

/// ln 2 in two parts. The first has 32 bits, so its product with an exponent is exact.
inline constexpr double ln2_high = 0x1.62e42feep-1;
inline constexpr double ln2_low = 0x1.a39ef35793c76p-33;

inline double portable_exp(double x) {
    if (std::isnan(x)) return x;
    if (std::fabs(x) > 750) return x > 0 ? std::numeric_limits<double>::infinity() : 0;
    const double doublings = std::floor(x / (ln2_high + ln2_low) + 0.5);
    const double rest = (x - doublings * ln2_high) - doublings * ln2_low;
    double sum = 1;
    for (int term = 14; term > 0; --term) sum = 1 + sum * rest / term;
    return std::ldexp(sum, static_cast<int>(doublings));
}

inline double portable_log(double x) {
    if (!(x > 0))
        return x == 0 ? -std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
    if (std::isinf(x)) return x;
    int exponent = 0;
    double fraction = std::frexp(x, &exponent);
    if (fraction < 0.7) {
        fraction *= 2;
        --exponent;
    }
    // log f = 2 atanh((f - 1) / (f + 1)), whose series is short for f near 1.
    const double ratio = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int odd = 23; odd > 0; odd -= 2) sum = 1.0 / odd + sum * ratio * ratio;
    return exponent * ln2_high + (2 * ratio * sum + exponent * ln2_low);
}

/// A whole exponent is worked by multiplying, so pow(2, 10) is exactly 1024.
inline double portable_pow(double base, double exponent) {
    if (exponent == 0.5) return std::sqrt(base);
    if (exponent != std::floor(exponent) || std::fabs(exponent) > 1e9)
        return base == 1 ? 1 : portable_exp(exponent * portable_log(base));
    double product = 1;
    for (auto left = static_cast<unsigned>(std::fabs(exponent)); left > 0; left /= 2) {
        if (left % 2 == 1) product *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / product : product;
}

}  // namespace tankyard::bt::detail
