#include "ranking/paired_sample.hpp"

#include <algorithm>

namespace tankyard::arena {

void PairedSample::add(double new_value, double old_value) {
    ++count_;
    new_sum_ += new_value;
    old_sum_ += old_value;
    const double difference = new_value - old_value;
    const double surprise = difference - mean_;
    mean_ += surprise / count_;
    scatter_ += surprise * (difference - mean_);
}

Change PairedSample::change_over(std::span<const PairedSample> samples, double least_ci) {
    const double count = samples.front().count_;
    const auto sample_count = static_cast<double>(samples.size());
    Change change;
    if (count == 0) return change;
    double squared_cis = 0;
    for (const PairedSample& sample : samples) {
        change.new_mean += sample.new_sum_ / count / sample_count;
        change.old_mean += sample.old_sum_ / count / sample_count;
        if (count < 2) continue;
        const double ci =
            std::max(least_ci, student_t(count - 1) * std::sqrt(sample.scatter_ / (count - 1) / count));
        squared_cis += ci * ci;
    }
    change.difference.value = change.new_mean - change.old_mean;
    if (count > 1) change.difference.ci = std::sqrt(squared_cis) / sample_count;
    return change;
}

}  // namespace tankyard::arena
