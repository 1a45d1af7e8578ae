#include "tournament/tune/local_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tankyard::arena {
namespace {

/// With more numbers than this, their pairs would be too many to estimate.
constexpr size_t most_paired_axes = 8;
/// Most pairs of parameters do not interact, so their terms need more evidence.
constexpr double main_ridge = 2;
constexpr double pair_ridge = 30;
/// A trial that weighs less changes nothing but the time that a fit takes.
constexpr double least_weight = 1e-3;

/// Normal equations, of which only the lower triangle is kept.
class LeastSquares {
public:
    explicit LeastSquares(size_t size) : matrix_(size, std::vector<double>(size)), right_(size) {}

    void add(std::span<const double> row, double value, double weight) {
        for (size_t i = 0; i < right_.size(); ++i) {
            const double weighted = weight * row[i];
            for (size_t j = 0; j <= i; ++j) matrix_[i][j] += weighted * row[j];
            right_[i] += weighted * value;
        }
    }

    void add_ridge(size_t index, double ridge) { matrix_[index][index] += ridge; }

    /// By Cholesky's method; the ridges make the matrix positive definite.
    std::vector<double> solve() && {
        const size_t size = right_.size();
        for (size_t i = 0; i < size; ++i) {
            for (size_t j = 0; j <= i; ++j) {
                double rest = matrix_[i][j];
                for (size_t k = 0; k < j; ++k) rest -= matrix_[i][k] * matrix_[j][k];
                matrix_[i][j] = i == j ? std::sqrt(rest) : rest / matrix_[j][j];
            }
            for (size_t k = 0; k < i; ++k) right_[i] -= matrix_[i][k] * right_[k];
            right_[i] /= matrix_[i][i];
        }
        for (size_t i = size; i-- > 0;) {
            for (size_t k = i + 1; k < size; ++k) right_[i] -= matrix_[k][i] * right_[k];
            right_[i] /= matrix_[i][i];
        }
        return std::move(right_);
    }

private:
    std::vector<std::vector<double>> matrix_;
    std::vector<double> right_;
};

/// Takes the weighted mean of each column from it, and gives the weight that this uses up.
double centre_rows(std::vector<std::vector<double>>& rows, std::span<const double> weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (size_t column = 0; column < rows.front().size(); ++column) {
        // From the first row, so that equal values give exactly 0.
        const double first = rows.front()[column];
        double mean = 0;
        for (size_t i = 0; i < rows.size(); ++i) mean += weights[i] * (rows[i][column] - first) / total;
        for (std::vector<double>& row : rows) row[column] = row[column] - first - mean;
    }
    return std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0) / total;
}

}  // namespace

LocalModel::LocalModel(std::span<const Axis> axes, std::span<const Trial> trials,
                       std::span<const double> weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const bool with_pairs =
        std::cmp_less_equal(std::ranges::count(axes, 0U, &Axis::choices), most_paired_axes);
    for (size_t axis = 0; axis < axes.size(); ++axis) {
        double mean = 0;
        double square = 0;
        for (size_t i = 0; i < trials.size(); ++i) {
            mean += weights[i] * trials[i].point[axis] / total;
            square += weights[i] * trials[i].point[axis] * trials[i].point[axis] / total;
        }
        centres_.push_back(mean);
        scales_.push_back(1 / std::sqrt(std::max(square - mean * mean, 1e-10)));

        for (size_t choice = 0; choice < axes[axis].choices; ++choice)
            terms_.push_back({axis, {}, static_cast<double>(choice), main_ridge / 4});
        if (axes[axis].choices > 0) continue;
        terms_.push_back({axis, {}, {}, main_ridge});
        terms_.push_back({axis, axis, {}, main_ridge});
        for (size_t other = 0; with_pairs && other < axis; ++other) {
            if (axes[other].choices == 0) terms_.push_back({axis, other, {}, pair_ridge});
        }
    }
}

double LocalModel::value_of(const Term& term, const Point& point) const {
    if (term.equals) return point[term.axis] == *term.equals ? 1 : 0;
    const auto scaled = [&](size_t axis) { return (point[axis] - centres_[axis]) * scales_[axis]; };
    return scaled(term.axis) * (term.times ? scaled(*term.times) : 1);
}

std::optional<LocalModel> LocalModel::fit(std::span<const Axis> axes, std::span<const Trial> trials,
                                          std::span<const double> weights) {
    LocalModel model(axes, trials, weights);
    const size_t size = model.terms_.size();
    LeastSquares equations(size);
    double squares = 0;
    double freedom = 0;
    for (size_t next = 0; next < trials.size();) {
        // Each row holds the terms, and then the score.
        std::vector<std::vector<double>> rows;
        std::vector<double> row_weights;
        for (const size_t group = trials[next].group; next < trials.size() && trials[next].group == group;
             ++next) {
            if (weights[next] < least_weight) continue;
            std::vector<double>& row = rows.emplace_back(size + 1, trials[next].score);
            for (size_t i = 0; i < size; ++i) row[i] = model.value_of(model.terms_[i], trials[next].point);
            row_weights.push_back(weights[next]);
        }
        if (rows.size() < 2) continue;
        freedom -= centre_rows(rows, row_weights);
        for (size_t i = 0; i < rows.size(); ++i) {
            equations.add(rows[i], rows[i].back(), row_weights[i]);
            squares += row_weights[i] * rows[i].back() * rows[i].back();
            freedom += row_weights[i];
        }
    }
    if (squares <= 0 || freedom < 1) return std::nullopt;

    for (size_t i = 0; i < size; ++i) equations.add_ridge(i, model.terms_[i].ridge);
    model.coefficients_ = std::move(equations).solve();
    const double standard_error = std::sqrt(squares) / freedom;
    for (double& coefficient : model.coefficients_) coefficient /= standard_error;
    double sum = 0;
    for (size_t i = 0; i < trials.size(); ++i) sum += weights[i] * model.advantage(trials[i].point);
    model.offset_ = -sum / std::accumulate(weights.begin(), weights.end(), 0.0);
    return model;
}

double LocalModel::advantage(const Point& point) const {
    double sum = offset_;
    for (size_t i = 0; i < terms_.size(); ++i) sum += coefficients_[i] * value_of(terms_[i], point);
    return sum;
}

}  // namespace tankyard::arena
