// How much to believe each of several opinions, by how well each has explained what was seen.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace champion {

/// An enemy's bullet is seen only where it hits something, and a surfer keeps away from where it expects one.
/// So an opinion's credit for the bullets seen is set against how many would have been seen if it were right.
class Trust {
public:
    /// `prior` sums to 1, and counts for `firmness` sightings. Each real one fades by `retention` at the
    /// next.
    Trust(const std::vector<double>& prior, double firmness, double retention)
        : prior_(prior),
          weights_(prior),
          expected_(prior.size()),
          firmness_(firmness),
          retention_(retention) {}

    /// They sum to 1.
    std::span<const double> weights() const { return weights_; }

    /// For each shot, seen or not: the chance that each opinion gave to its being seen.
    void expect(std::span<const double> chances) {
        for (size_t index = 0; index < chances.size(); ++index) expected_[index] += chances[index];
    }

    /// For each sighting: the chance that each opinion gave to it.
    void observe(std::span<const double> chances) {
        const size_t count = prior_.size();
        if (sightings_.size() == most_sightings) sightings_.erase(sightings_.begin());
        sightings_.emplace_back(chances.begin(), chances.end());
        for (double& expected : expected_) expected *= retention_;
        // Expectation-maximisation, going on from the last answer.
        for (int pass = 0; pass < 3; ++pass) {
            std::vector<double> credit(count);
            for (const std::vector<double>& sighting : sightings_) {
                double all = 1e-9;
                for (size_t index = 0; index < count; ++index) all += weights_[index] * sighting[index];
                const double scale = 1 / all;
                for (size_t index = 0; index < count; ++index) {
                    credit[index] = credit[index] * retention_ + weights_[index] * sighting[index] * scale;
                }
            }
            double sum = 0;
            for (size_t index = 0; index < count; ++index) {
                sum += weights_[index] =
                    (firmness_ * prior_[index] + credit[index]) / (firmness_ + expected_[index]);
            }
            for (double& weight : weights_) weight /= sum;
        }
    }

private:
    static constexpr size_t most_sightings = 500;

    std::vector<double> prior_;
    std::vector<double> weights_;
    std::vector<double> expected_;
    std::vector<std::vector<double>> sightings_;
    double firmness_;
    double retention_;
};

}  // namespace champion
