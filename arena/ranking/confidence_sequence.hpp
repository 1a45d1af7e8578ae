// Is a mean difference above or below zero? A test that stays valid however often it is asked.
#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace tankyard::arena {

enum class Verdict { better, worse, undecided };

std::string_view name_of(Verdict verdict);

/// A confidence sequence by betting. A gambler stakes a fixed part of its wealth on each difference exceeding
/// some value. If the true mean is no greater, the bets are at best fair, and by Ville's inequality the
/// chance that the wealth ever grows 40-fold is at most 2.5%. A second gambler bets the other way. Nothing is
/// assumed of the differences but their range and independence, and no variance is divided by.
///
/// The differences may come from several sources in turn, each with its own mean. The guarantee then holds
/// for the mean of the sources, if the test is asked only when each has given as many as the others.
class ConfidenceSequence {
public:
    /// Differences smaller than `margin` are of no interest.
    explicit ConfidenceSequence(double margin);

    /// From -100 to 100.
    void add(double difference);

    size_t count() const { return differences_.size(); }
    double mean() const;
    /// Half the width of an interval around the mean that holds the true one, at every count at once, with a
    /// chance of 95% or more.
    double ci() const;
    /// Undecided while that interval holds zero.
    Verdict verdict() const;
    /// Whether the true mean is known to lie within the margin of zero.
    bool within_margin() const { return over_lower_margin_.has_won() && under_upper_margin_.has_won(); }

private:
    /// Bets that `direction` times the mean exceeds `direction` times `value`.
    class Gambler {
    public:
        Gambler(double direction, double value) : direction_(direction), value_(value) {}
        void bet(double difference);
        bool has_won() const;

    private:
        double direction_;
        double value_;
        /// One for each size of stake.
        std::array<double, 6> log_growth_{};
    };

    /// Whether the true mean is known to lie in `direction` from `value`.
    bool beyond(double direction, double value) const;

    std::vector<double> differences_;
    double sum_ = 0;
    Gambler over_zero_{1, 0};
    Gambler under_zero_{-1, 0};
    Gambler over_lower_margin_;
    Gambler under_upper_margin_;
};

}  // namespace tankyard::arena
