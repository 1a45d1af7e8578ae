#include "tournament/schedule/swiss_pairing.hpp"

#include <tankyard/random.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tankyard::arena {
namespace {

bool have_met(const Opponents& met, size_t one, size_t other) {
    return std::ranges::find(met[one], other) != met[one].end();
}

/// Looks for any pairing of some more stages by a random walk, after Dinitz and Stinson's search for
/// one-factorisations: it pairs an idle entrant with someone new, and undoes the match that is in the way.
class StageFiller {
public:
    StageFiller(const Opponents& met, size_t stages)
        : met_(met), partners_(stages, std::vector<size_t>(met.size(), nobody)) {
        for (size_t stage = 0; stage < stages; ++stage) {
            for (size_t entrant = 0; entrant < met.size(); ++entrant) idle_.emplace_back(stage, entrant);
        }
    }

    /// Whether it paired everyone in every stage, within `effort` steps for each place.
    bool fill(size_t effort) {
        for (size_t steps = effort * idle_.size(); steps > 0 && !idle_.empty(); --steps) step();
        return idle_.empty();
    }

    /// After fill(): the first stage, with partners side by side.
    std::vector<size_t> first_stage(const std::vector<size_t>& order) const {
        std::vector<size_t> paired;
        for (const size_t entrant : order) {
            if (std::ranges::find(paired, entrant) != paired.end()) continue;
            paired.insert(paired.end(), {entrant, partners_.front()[entrant]});
        }
        return paired;
    }

private:
    static constexpr size_t nobody = SIZE_MAX;

    void step() {
        const auto [stage, one] = idle_[random_.bits() % idle_.size()];
        const size_t other = random_.bits() % met_.size();
        if (other == one || have_met(met_, one, other)) return;
        const auto elsewhere = std::ranges::find(
            partners_, other, [first = one](const auto& partners) { return partners[first]; });
        const bool is_taken = partners_[stage][other] != nobody;
        // Undoing two matches for one loses ground, but is the only way out of some dead ends.
        if (elsewhere != partners_.end() && is_taken && random_.bits() % 64 != 0) return;
        if (elsewhere != partners_.end()) undo(static_cast<size_t>(elsewhere - partners_.begin()), one);
        if (is_taken) undo(stage, other);
        for (const auto& [entrant, partner] : {std::pair(one, other), std::pair(other, one)}) {
            partners_[stage][entrant] = partner;
            std::erase(idle_, std::pair(stage, entrant));
        }
    }

    void undo(size_t stage, size_t one) {
        for (const size_t entrant : {one, partners_[stage][one]}) {
            partners_[stage][entrant] = nobody;
            idle_.emplace_back(stage, entrant);
        }
    }

    const Opponents& met_;
    /// By stage, then entrant.
    std::vector<std::vector<size_t>> partners_;
    /// Each stage and entrant that has no partner.
    std::vector<std::pair<size_t, size_t>> idle_;
    Random random_{1};
};

/// Tries the pairings of one stage in order of preference.
class PairingSearch {
public:
    PairingSearch(std::vector<size_t>& order, const Opponents& met, size_t later_stages, Bye bye)
        : order_(order), met_(met), later_stages_(later_stages), bye_(bye) {}

    /// Moves each entrant's partner next to it, from place `first` on. False, with the order unchanged, if it
    /// found no way.
    bool pair_from(ptrdiff_t first) {
        const auto head = order_.begin() + first;
        if (head == order_.end()) return leaves_a_way_on();
        for (ptrdiff_t step = 1; step < order_.end() - head && tries_ > 0; ++step) {
            const auto partner = first == 0 && bye_ == Bye::yes ? order_.end() - step : head + step;
            --tries_;
            if (have_met(met_, *head, *partner)) continue;
            std::rotate(head + 1, partner, partner + 1);
            if (pair_from(first + 2)) return true;
            std::rotate(head + 1, head + 2, partner + 1);
        }
        return false;
    }

private:
    bool leaves_a_way_on() {
        constexpr int cost_in_tries = 25'000;
        if (later_stages_ == 0) return true;
        tries_ -= cost_in_tries;
        Opponents after = met_;
        for (size_t place = 0; place < order_.size(); ++place)
            after[order_[place]].push_back(order_[place ^ 1U]);
        return StageFiller(after, later_stages_).fill(1000);
    }

    std::vector<size_t>& order_;
    const Opponents& met_;
    size_t later_stages_;
    Bye bye_;
    int tries_ = 1'000'000;
};

}  // namespace

std::optional<std::vector<size_t>> pair_without_rematches(std::vector<size_t> order, const Opponents& met,
                                                          size_t later_stages, Bye bye) {
    // By Dirac's theorem, there is a pairing as long as each entrant has half of all left to meet.
    if (met.front().size() + later_stages < met.size() / 2) later_stages = 0;
    if (PairingSearch(order, met, later_stages, bye).pair_from(0)) return order;
    StageFiller filler(met, later_stages + 1);
    if (filler.fill(100'000)) return filler.first_stage(order);
    return std::nullopt;
}

std::vector<size_t> pair_one_stage(std::vector<size_t> order, size_t settled, const Opponents& met) {
    PairingSearch(order, met, 0, Bye::no).pair_from(static_cast<ptrdiff_t>(settled));
    return order;
}

}  // namespace tankyard::arena
