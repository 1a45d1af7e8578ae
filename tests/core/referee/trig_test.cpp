// The referee's results rest on the SDK's own trigonometry.
#include <tankyard/random.hpp>

#include "harness/catch.hpp"

using namespace tankyard;

namespace {

struct WorstError {
    long double ulps = 0;

    void add(double got, long double exact) {
        const double size = std::fabs(static_cast<double>(exact));
        const long double error = std::fabs(got - exact) / (std::nextafter(size, HUGE_VAL) - size);
        ulps = std::isnan(error) ? HUGE_VALL : std::max(ulps, error);
    }
};

}  // namespace

TEST_CASE("sine and cosine are within 2 ulp") {
    Random random(1);
    WorstError worst;
    const auto measure = [&](double x) {
        worst.add(sin(radians(x)), std::sin(static_cast<long double>(x)));
        worst.add(cos(radians(x)), std::cos(static_cast<long double>(x)));
    };
    for (const double reach : {1e-3, 7.0, 1e5}) {
        for (int i = 0; i < 100'000; ++i) measure(random.uniform(-reach, reach));
    }
    // Beside the zeros, where reducing the angle cancels most.
    for (int eighth = -1000; eighth <= 1000; ++eighth) measure((45_deg * eighth).radians());
    CHECK(worst.ulps <= 2);
}

TEST_CASE("the arctangent is within 2 ulp") {
    Random random(1);
    WorstError worst;
    for (int i = 0; i < 300'000; ++i) {
        const double x = random.uniform(-5000, 5000);
        const int exponent = i % 2 == 0 ? 0 : random.integer(-30, 30);
        const double y = std::ldexp(random.uniform(-5000, 5000), exponent);
        worst.add(detail::atan2(y, x), std::atan2(static_cast<long double>(y), static_cast<long double>(x)));
    }
    CHECK(worst.ulps <= 2);
}
