// A quadratic, fitted to the scores of a search's trials.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace tankyard::arena {

/// One parameter, as a search sees it.
struct Axis {
    /// 0 for a number from 0 to 1. Otherwise a coordinate is one of this many choices, from 0, in no order.
    size_t choices = 0;
    double start = 0;
};

/// A coordinate for each axis.
using Point = std::vector<double>;

struct Trial {
    Point point;
    /// Trials of one group share their luck: the seed and the opponent. Only differences within it count.
    size_t group = 0;
    double score = 0;
};

class LocalModel {
public:
    /// By weighted least squares. A group's trials lie side by side. Nothing if their scores do not differ.
    static std::optional<LocalModel> fit(std::span<const Axis> axes, std::span<const Trial> trials,
                                         std::span<const double> weights);

    /// The predicted score less the weighted mean score, in standard errors of that mean.
    double advantage(const Point& point) const;
    size_t term_count() const { return terms_.size(); }

private:
    /// A choice's indicator, a number, or the product of two numbers.
    struct Term {
        size_t axis;
        std::optional<size_t> times;
        std::optional<double> equals;
        /// Draws the coefficient towards 0, as so many trials that showed no effect would.
        double ridge;
    };

    LocalModel(std::span<const Axis> axes, std::span<const Trial> trials, std::span<const double> weights);
    double value_of(const Term& term, const Point& point) const;

    /// The weighted mean and the inverse deviation of each number, which keep the equations well scaled.
    std::vector<double> centres_;
    std::vector<double> scales_;
    std::vector<Term> terms_;
    std::vector<double> coefficients_;
    double offset_ = 0;
};

}  // namespace tankyard::arena
