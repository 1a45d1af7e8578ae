#include "ranking/estimate.hpp"

#include <algorithm>
#include <array>

namespace tankyard::arena {

double student_t(double degrees) {
    constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
    // Sums of equal parts may fall just short of a whole number.
    const double whole = std::max(1.0, std::floor(degrees + 1e-9));
    if (whole <= few.size()) return few.at(static_cast<size_t>(whole) - 1);
    // Fisher's expansion about the normal's 1.96, which from here on is within 0.0002.
    return 1.959964 + (2.372272 + (2.822499 + (2.555850 + 1.589534 / whole) / whole) / whole) / whole;
}

}  // namespace tankyard::arena
