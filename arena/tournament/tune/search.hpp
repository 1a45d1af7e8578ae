// Finds the best point of a noisy function, by Coulom's confident local optimisation (CLOP). docs/tune.md
// describes it.
#pragma once

#include <tankyard/random.hpp>

#include "tournament/tune/local_model.hpp"

namespace tankyard::arena {

/// Keeps a weight for every point, which falls where a fitted quadratic is confident that scores are below
/// the mean. Trials are drawn by that weight, and count by it in the next fit, so the region closes in only
/// as fast as the evidence allows.
class Search {
public:
    /// The trials that share a seed and an opponent.
    static constexpr size_t group_size = 8;

    Search(std::vector<Axis> axes, Random random);

    /// The next trials, at most `most`, with no scores yet. They depend only on those before them, so a
    /// larger budget continues a smaller one.
    std::vector<Trial> propose(size_t most);

    /// Takes them back, in the same order, with their scores.
    void learn(const std::vector<Trial>& scored);

    /// The estimate so far. An axis that seems to make no difference keeps its start.
    Point best() const;

    size_t trial_count() const { return trials_.size(); }

private:
    double log_weight(const Point& point) const;
    /// Points drawn by their weight, and more from where the last model is high if `greed` is above 0.
    std::vector<Point> draw(size_t count, double greed, Random& random) const;

    std::vector<Axis> axes_;
    Point start_;
    Random random_;
    std::vector<Trial> trials_;
    std::vector<double> weights_;
    /// Each was fitted within the region that those before it left.
    std::vector<LocalModel> models_;
};

}  // namespace tankyard::arena
