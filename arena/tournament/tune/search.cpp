#include "tournament/tune/search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tankyard::arena {
namespace {

/// How slowly the weight falls below the mean. A fit's own noise grows with the root of its terms, so this is
/// multiplied by that. Less closes in sooner, and more often on the wrong place.
constexpr double caution = 0.9;
/// The result leans this far from the middle of the region towards the last model's top, which brings it to a
/// limit of the range if scores rise all the way.
constexpr double final_greed = 0.5;
constexpr size_t most_models = 30;

double log_weight_by(const LocalModel& model, const Point& point) {
    return model.advantage(point) / (caution * std::sqrt(static_cast<double>(model.term_count() + 4)));
}

double sum_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// Anywhere on the axis, or a step away at any scale, reflected at the ends. Either is as likely as its
/// reverse.
double moved(const Axis& axis, double from, Random& random) {
    if (axis.choices > 0) return static_cast<double>(random.bits() % axis.choices);
    const int halvings = random.integer(0, 5);
    const double to = std::fabs(from + std::ldexp(random.uniform(-1, 1), -halvings));
    return to > 1 ? 2 - to : to;
}

}  // namespace

Search::Search(std::vector<Axis> axes, Random random) : axes_(std::move(axes)), random_(random) {
    for (const Axis& axis : axes_) start_.push_back(axis.start);
}

double Search::log_weight(const Point& point) const {
    double least = 0;
    for (const LocalModel& model : models_) least = std::min(least, log_weight_by(model, point));
    return least;
}

std::vector<Point> Search::draw(size_t count, double greed, Random& random) const {
    // With many axes nearly all of the space is poor, so the first trials stay near the author's values.
    const auto squared_axes = static_cast<double>(axes_.size() * axes_.size());
    const double pull_to_start = 4 * squared_axes / static_cast<double>(100 + trials_.size());
    const auto log_density = [&](const Point& point) {
        double density = log_weight(point) + (greed > 0 ? greed * models_.back().advantage(point) : 0);
        for (size_t i = 0; i < axes_.size(); ++i) {
            const double gap =
                axes_[i].choices > 0 ? (point[i] == start_[i] ? 0 : 0.4) : point[i] - start_[i];
            density -= pull_to_start * gap * gap;
        }
        return density;
    };

    // One Metropolis chain, from the heaviest trial.
    constexpr size_t sweeps_between_points = 6;
    Point point =
        models_.empty()
            ? start_
            : trials_[static_cast<size_t>(std::ranges::max_element(weights_) - weights_.begin())].point;
    double density = log_density(point);
    std::vector<Point> points;
    while (points.size() < count) {
        const size_t sweeps = sweeps_between_points * (points.empty() ? 5 : 1);
        for (size_t step = 0; step < sweeps * axes_.size(); ++step) {
            const size_t axis = step % axes_.size();
            const double before = std::exchange(point[axis], moved(axes_[axis], point[axis], random));
            const double proposed = log_density(point);
            if (random.chance(std::exp(std::min(0.0, proposed - density)))) {
                density = proposed;
            } else {
                point[axis] = before;
            }
        }
        points.push_back(point);
    }
    return points;
}

std::vector<Trial> Search::propose(size_t most) {
    // Growing with the trials so far, so that refitting stays cheap and many cores stay busy.
    const size_t groups = std::max<size_t>(4, trials_.size() / group_size / 10);
    std::vector<Trial> trials;
    for (Point& point : draw(std::min(most, groups * group_size), 0, random_))
        trials.push_back({std::move(point), (trials_.size() + trials.size()) / group_size, 0});
    return trials;
}

void Search::learn(const std::vector<Trial>& scored) {
    trials_.insert(trials_.end(), scored.begin(), scored.end());
    // From the whole space each time, so that a region that was dropped by bad luck can come back.
    models_.clear();
    weights_.assign(trials_.size(), 1);
    while (models_.size() < most_models) {
        std::optional<LocalModel> model = LocalModel::fit(axes_, trials_, weights_);
        if (!model) return;
        const double before = sum_of(weights_);
        for (size_t i = 0; i < trials_.size(); ++i)
            weights_[i] = std::min(weights_[i], std::exp(log_weight_by(*model, trials_[i].point)));
        const double enough = 2 * static_cast<double>(model->term_count());
        models_.push_back(std::move(*model));
        const double after = sum_of(weights_);
        if (after > 0.99 * before || after < enough) return;
    }
}

Point Search::best() const {
    if (models_.empty()) return start_;
    Random random = random_;
    const std::vector<Point> points = draw(200, final_greed, random);
    Point best(axes_.size());
    for (size_t axis = 0; axis < axes_.size(); ++axis) {
        std::vector<size_t> votes(axes_[axis].choices);
        for (const Point& point : points) {
            best[axis] += point[axis] / static_cast<double>(points.size());
            if (!votes.empty()) ++votes[static_cast<size_t>(point[axis])];
        }
        if (!votes.empty()) best[axis] = static_cast<double>(std::ranges::max_element(votes) - votes.begin());
    }
    for (size_t axis = 0; axis < axes_.size(); ++axis) {
        Point kept = best;
        kept[axis] = start_[axis];
        const double loss = models_.back().advantage(best) - models_.back().advantage(kept);
        if (log_weight(kept) >= log_weight(best) && loss < 1) best = std::move(kept);
    }
    return best;
}

}  // namespace tankyard::arena
