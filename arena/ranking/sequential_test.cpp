#include "ranking/sequential_test.hpp"

#include <algorithm>

namespace tankyard::arena {
namespace {

/// In each sample. With fewer pairs, a variance is too poorly known to stop or to allocate by.
constexpr uint64_t least_pairs = 10;
constexpr uint64_t longest_stage = 1U << 16U;

int sign_of(const Estimate& difference) {
    if (std::fabs(difference.value) <= difference.ci.value_or(HUGE_VAL)) return 0;
    return difference.value > 0 ? 1 : -1;
}

/// A small but steady difference is worth the few more battles that will show it.
bool is_near_verdict(const Estimate& difference) {
    return std::fabs(difference.value) > difference.ci.value_or(HUGE_VAL) / 4;
}

}  // namespace

SequentialTest::SequentialTest(std::vector<PairedSample> samples, Settings settings)
    : samples_(std::move(samples)),
      settings_(settings),
      errors_(repeated_looks(static_cast<double>(settings.most_pairs * samples_.size()) /
                             static_cast<double>(first_look()))) {}

uint64_t SequentialTest::first_look() const {
    return samples_.size() *
           (settings_.stops_early ? std::min(least_pairs, settings_.most_pairs) : settings_.most_pairs);
}

std::vector<size_t> SequentialTest::next_stage() const {
    std::vector<size_t> stage;
    if (ending_ != Ending::not_yet) return stage;
    if (pairs_ < first_look()) {
        for (uint64_t pair = pairs_; pair < std::min(first_look(), pairs_ + longest_stage); ++pair)
            stage.push_back(static_cast<size_t>(pair % samples_.size()));
        return stage;
    }
    std::vector<Stratum> strata;
    strata.reserve(samples_.size());
    for (const PairedSample& sample : samples_) strata.push_back(sample.differences);
    // Cores stand idle at the end of a stage, so each is as long as all before it.
    const uint64_t length = samples_.size() == 1 ? longest_stage : std::min(pairs_, longest_stage);
    return allocate_battles(strata, upset(), length, settings_.most_pairs);
}

void SequentialTest::add(size_t sample, double new_value, double old_value) {
    samples_[sample].add(new_value, old_value);
    if (++pairs_ < first_look() || pairs_ % samples_.size() != 0) return;
    if (pairs_ == settings_.most_pairs * samples_.size()) {
        ending_ = Ending::budget;
    } else if (sign_of(change().difference) != 0) {
        ending_ = Ending::verdict;
    } else if (is_within_margin() && !is_near_verdict(change().difference)) {
        ending_ = Ending::margin;
    }
}

double SequentialTest::upset() const {
    if (settings_.is_percent) return 100;
    const Change so_far = change_over(samples_, 0);
    return std::max({1.0, std::fabs(so_far.new_mean), std::fabs(so_far.old_mean)});
}

int SequentialTest::sign() const {
    return ending_ == Ending::not_yet ? 0 : sign_of(change().difference);
}

bool SequentialTest::is_within_margin() const {
    const Estimate difference = change().difference;
    return std::fabs(difference.value) + difference.ci.value_or(HUGE_VAL) < margin();
}

}  // namespace tankyard::arena
