// Running totals of battles. They are whole numbers, so the order in which battles end changes no bit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tankyard::arena {

/// 100 x own / (own + other), or 50 if both are 0.
double share_of(double own, double other);

/// The count, mean and variance of up to 2^25 shares, each rounded to 2^-32 of a point.
class ShareSample {
public:
    void add(double share);

    uint32_t count() const { return count_; }
    /// The sum of the shares' distances above 50, in units of rounding: its sign says who is ahead.
    int64_t lead() const { return lead_; }
    /// 50 if there are none.
    double mean() const;
    /// The sum of squared distances from the mean.
    double scatter() const;
    /// The sample variance over the count; nothing with fewer than two shares.
    std::optional<double> squared_error() const;
    /// The same battles as the opponent saw them.
    ShareSample mirrored() const;
    /// The shares that have been added since this sample was `earlier`.
    ShareSample since(const ShareSample& earlier) const;

private:
    __int128_t squares_ = 0;
    int64_t lead_ = 0;
    uint32_t count_ = 0;
};

/// One entrant in one battle.
struct SideTotal {
    size_t entrant = 0;
    double score = 0;
    int firsts = 0;
};

/// One entrant's battles with one opponent.
struct HeadToHead {
    ShareSample shares;
    uint64_t firsts = 0;
    uint64_t opponent_firsts = 0;
};

/// The place of two different entrants among all pairs.
constexpr size_t pair_index(size_t one, size_t other) {
    return one > other ? one * (one - 1) / 2 + other : other * (other - 1) / 2 + one;
}

constexpr size_t pair_count(size_t entrants) {
    return entrants * (entrants - 1) / 2;
}

class Tally {
public:
    /// Every battle has `rounds` rounds.
    Tally(size_t entrants, int rounds);

    /// Two or more different entrants.
    void add(std::span<const SideTotal> battle);

    size_t entrants() const { return whole_battles_.size(); }
    int rounds() const { return rounds_; }
    uint64_t battles() const { return battles_; }
    bool has_melees() const { return has_melees_; }
    /// For two different entrants.
    HeadToHead between(size_t entrant, size_t opponent) const;
    /// The entrant's mean share in each of its battles.
    const ShareSample& whole_battles(size_t entrant) const { return whole_battles_[entrant]; }

private:
    /// By pair_index(), as the lower-numbered entrant saw it.
    std::vector<HeadToHead> pairs_;
    std::vector<ShareSample> whole_battles_;
    int rounds_;
    uint64_t battles_ = 0;
    bool has_melees_ = false;
};

}  // namespace tankyard::arena
