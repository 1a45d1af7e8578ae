#include "ranking/paired_sample.hpp"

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

Change PairedSample::change_over(std::span<const PairedSample> samples) {
    const double count = samples.front().count_;
    const double pairs = count * static_cast<double>(samples.size());
    Change change;
    if (count == 0) return change;
    double scatter = 0;
    for (const PairedSample& sample : samples) {
        change.new_mean += sample.new_sum_ / pairs;
        change.old_mean += sample.old_sum_ / pairs;
        scatter += sample.scatter_;
    }
    change.difference.value = change.new_mean - change.old_mean;
    // The degrees of freedom of one sample, which is safe even if that one has all the variance.
    if (count > 1)
        change.difference.ci = student_t(count - 1) * std::sqrt(scatter * count / (count - 1)) / pairs;
    return change;
}

}  // namespace tankyard::arena
