#include "ranking/confidence_sequence.hpp"

#include <cmath>

namespace tankyard::arena {
namespace {

constexpr double greatest_difference = 100;
constexpr double winning_wealth = 40;

/// The wealth is split into purses, each of which risks its own part on every bet. Bold bets settle steady
/// differences soonest, and timid ones noisy differences.
struct Purse {
    double wealth;
    double risked;
};

constexpr std::array<Purse, 6> purses{
    {{0.4, 0.95}, {0.2, 0.6}, {0.15, 0.3}, {0.1, 0.15}, {0.1, 0.05}, {0.05, 0.01}}};

}  // namespace

std::string_view name_of(Verdict verdict) {
    return verdict == Verdict::better ? "better" : verdict == Verdict::worse ? "worse" : "undecided";
}

void ConfidenceSequence::Gambler::bet(double difference) {
    const double gain = direction_ * (difference - value_) / (greatest_difference + direction_ * value_);
    for (size_t i = 0; i < purses.size(); ++i) log_growth_[i] += std::log1p(purses[i].risked * gain);
}

bool ConfidenceSequence::Gambler::has_won() const {
    double wealth = 0;
    for (size_t i = 0; i < purses.size(); ++i) wealth += purses[i].wealth * std::exp(log_growth_[i]);
    return wealth >= winning_wealth;
}

ConfidenceSequence::ConfidenceSequence(double margin)
    : over_lower_margin_(1, -margin), under_upper_margin_(-1, margin) {}

void ConfidenceSequence::add(double difference) {
    differences_.push_back(difference);
    sum_ += difference;
    for (Gambler* gambler : {&over_zero_, &under_zero_, &over_lower_margin_, &under_upper_margin_}) {
        gambler->bet(difference);
    }
}

double ConfidenceSequence::mean() const {
    return differences_.empty() ? 0 : sum_ / static_cast<double>(count());
}

bool ConfidenceSequence::beyond(double direction, double value) const {
    if (direction * value <= -greatest_difference) return true;
    Gambler gambler(direction, value);
    for (const double difference : differences_) gambler.bet(difference);
    return gambler.has_won();
}

double ConfidenceSequence::ci() const {
    double too_narrow = 0;
    double enough =
        verdict() == Verdict::undecided ? greatest_difference + std::fabs(mean()) : std::fabs(mean());
    while (enough - too_narrow > 1e-6) {
        const double half = (too_narrow + enough) / 2;
        (beyond(1, mean() - half) && beyond(-1, mean() + half) ? enough : too_narrow) = half;
    }
    return enough;
}

Verdict ConfidenceSequence::verdict() const {
    // The interval is symmetric, so its far end must be ruled out as well as zero.
    if (over_zero_.has_won() && beyond(-1, 2 * mean())) return Verdict::better;
    if (under_zero_.has_won() && beyond(1, 2 * mean())) return Verdict::worse;
    return Verdict::undecided;
}

}  // namespace tankyard::arena
