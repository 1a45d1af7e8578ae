// Is a mean difference above or below zero? A test that stops as soon as it knows. docs/compare.md has the
// method.
#pragma once

#include "ranking/paired_sample.hpp"

namespace tankyard::arena {

/// Takes pairs in the order that next_stage() gives, so that nothing depends on which battles end first.
class SequentialTest {
public:
    struct Settings {
        /// In each sample.
        uint64_t most_pairs = 1000;
        /// If not, it looks once, at the end, and its interval is the narrower for that.
        bool stops_early = true;
        /// It ends once the difference is known to be less. By default, 0.5% of upset().
        std::optional<double> margin{};
        bool is_percent = true;
    };

    enum class Ending { verdict, margin, budget, not_yet };

    /// The samples are empty, and have their rounds and weights.
    SequentialTest(std::vector<PairedSample> samples, Settings settings);

    /// Once the last stage's pairs have all been added: the sample of each next pair. Empty after the ending.
    std::vector<size_t> next_stage() const;
    void add(size_t sample, double new_value, double old_value);

    Ending ending() const { return ending_; }
    uint64_t pairs() const { return pairs_; }
    std::span<const PairedSample> samples() const { return samples_; }

    /// The standard errors that its interval spans.
    double errors() const { return errors_; }
    /// How far one freak round is taken to move a value: 100 for a percentage, and else the value's own size.
    double upset() const;
    double margin() const { return settings_.margin.value_or(upset() / 200); }
    /// The interval misses the truth, at any of the looks, with a chance of about 5% or less.
    Change change() const { return change_over(samples_, upset(), errors_); }
    /// 1 or -1 if the test has ended with that interval above or below zero, and else 0.
    int sign() const;
    bool is_within_margin() const;

private:
    uint64_t first_look() const;

    std::vector<PairedSample> samples_;
    Settings settings_;
    double errors_;
    uint64_t pairs_ = 0;
    Ending ending_ = Ending::not_yet;
};

}  // namespace tankyard::arena
