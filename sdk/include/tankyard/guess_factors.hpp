// A guess factor is a firing angle as a share of the maximum escape angle: 0 is head-on, 1 is as far as the
// target can get by going on round the shooter, and -1 as far as it can get the other way.
#pragma once

#include <optional>

namespace tankyard {

/// The guess factors from `low` to `high`.
struct FactorRange {
    double low = 0;
    double high = 0;

    /// Half-way between the ends.
    constexpr double middle() const { return (low + high) / 2; }
    /// Whether `factor` is in the range, ends included.
    constexpr bool contains(double factor) const { return low <= factor && factor <= high; }
};

/// Makes `range` hold `more` too. Either may be nothing.
constexpr void widen(std::optional<FactorRange>& range, std::optional<FactorRange> more) {
    if (!more) return;
    if (!range) range = more;
    if (more->low < range->low) range->low = more->low;
    if (more->high > range->high) range->high = more->high;
}

/// Votes for ranges of guess factors, to find the one shot that would have hit most often.
class GuessFactors {
public:
    /// Votes for a range. A vote counts a little more towards its middle, so that a tie goes to the safest
    /// shot.
    void add(FactorRange range, double weight = 1) {
        if (!(range.low <= range.high)) return;
        const int first = bin_of(range.low);
        const int last = bin_of(range.high);
        const double middle = (first + last) / 2.0;
        const double scale = 2.0 / (last - first + 1);
        for (int bin = first; bin <= last; ++bin) {
            const double off_centre = (bin - middle) * scale;
            votes_[bin] += weight * (1 - 0.25 * off_centre * off_centre);
        }
    }

    /// The weight of the votes whose ranges hold `factor`.
    double votes_for(double factor) const { return votes_[bin_of(factor)]; }

    /// The guess factor with the most votes; 0 if there are none.
    double best() const {
        int most = centre;
        for (int bin = 0; bin <= 2 * centre; ++bin) {
            if (votes_[bin] > votes_[most]) most = bin;
        }
        return (most - centre) / bins_per_unit;
    }

private:
    /// The bins reach past 1, as the edge of a tank can.
    static constexpr int centre = 125;
    static constexpr double bins_per_unit = 100;

    static int bin_of(double factor) {
        const double bin = factor * bins_per_unit + centre + 0.5;
        return bin >= 2 * centre ? 2 * centre : bin > 0 ? static_cast<int>(bin) : 0;
    }

    double votes_[2 * centre + 1] = {};
};

}  // namespace tankyard
