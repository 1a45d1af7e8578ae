#include "ranking/tally.hpp"

#include <cmath>

namespace tankyard::arena {
namespace {

constexpr double share_unit = 0x1p-32;

}  // namespace

double share_of(double own, double other) {
    return own == other ? 50 : 100 * own / (own + other);
}

void ShareSample::add(double share) {
    const int64_t units = std::llround((share - 50) / share_unit);
    squares_ += __int128_t{units} * units;
    lead_ += units;
    ++count_;
}

double ShareSample::mean() const {
    return count_ == 0 ? 50 : 50 + static_cast<double>(lead_) / count_ * share_unit;
}

double ShareSample::scatter() const {
    if (count_ == 0) return 0;
    const __int128_t squares_of_mean = __int128_t{lead_} * lead_ / count_;
    return static_cast<double>(squares_ - squares_of_mean) * share_unit * share_unit;
}

std::optional<double> ShareSample::squared_error() const {
    if (count_ < 2) return std::nullopt;
    return scatter() / (count_ - 1) / count_;
}

ShareSample ShareSample::mirrored() const {
    ShareSample other = *this;
    other.lead_ = -lead_;
    return other;
}

ShareSample ShareSample::since(const ShareSample& earlier) const {
    ShareSample rest = *this;
    rest.squares_ -= earlier.squares_;
    rest.lead_ -= earlier.lead_;
    rest.count_ -= earlier.count_;
    return rest;
}

Tally::Tally(size_t entrants, int rounds)
    : pairs_(pair_count(entrants)), whole_battles_(entrants), rounds_(rounds) {}

void Tally::add(std::span<const SideTotal> battle) {
    ++battles_;
    has_melees_ = has_melees_ || battle.size() > 2;
    for (const SideTotal& own : battle) {
        double sum = 0;
        for (const SideTotal& other : battle) {
            if (&other == &own) continue;
            const double share = share_of(own.score, other.score);
            sum += share;
            if (own.entrant > other.entrant) continue;
            HeadToHead& pair = pairs_[pair_index(own.entrant, other.entrant)];
            pair.shares.add(share);
            pair.firsts += static_cast<uint64_t>(own.firsts);
            pair.opponent_firsts += static_cast<uint64_t>(other.firsts);
        }
        whole_battles_[own.entrant].add(sum / static_cast<double>(battle.size() - 1));
    }
}

HeadToHead Tally::between(size_t entrant, size_t opponent) const {
    const HeadToHead& pair = pairs_[pair_index(entrant, opponent)];
    return entrant < opponent ? pair : HeadToHead{pair.shares.mirrored(), pair.opponent_firsts, pair.firsts};
}

}  // namespace tankyard::arena
