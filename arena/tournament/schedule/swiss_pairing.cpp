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
        const size_t other = choose_partner(stage, one);
        if (other == nobody) return;
        const bool is_taken = partners_[stage][other] != nobody;
        for (size_t elsewhere = 0; elsewhere < partners_.size(); ++elsewhere) {
            if (partners_[elsewhere][one] == other) undo(elsewhere, one);
        }
        if (is_taken) undo(stage, other);
        for (const auto& [entrant, partner] : {std::pair(one, other), std::pair(other, one)}) {
            partners_[stage][entrant] = partner;
            std::erase(idle_, std::pair(stage, entrant));
        }
    }

    /// One that is idle too or has no other match with `one`, so that at most one match is undone. Rarely it
    /// takes any, which is the only way out of some dead ends.
    size_t choose_partner(size_t stage, size_t one) {
        const bool takes_any = random_.bits() % (4 * met_.size() * partners_.size()) == 0;
        barred_.assign(met_.size(), 0);
        for (const std::vector<size_t>& partners : partners_) {
            const size_t other = partners[one];
            if (!takes_any && other != nobody && partners_[stage][other] != nobody) barred_[other] = 1;
        }
        for (const size_t other : met_[one]) barred_[other] = 1;
        barred_[one] = 1;
        size_t chosen = nobody;
        for (size_t other = 0, seen = 0; other < barred_.size(); ++other) {
            if (barred_[other] == 0 && random_.bits() % ++seen == 0) chosen = other;
        }
        return chosen;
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
    /// By entrant; a member only to spare allocations.
    std::vector<uint8_t> barred_;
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
        return StageFiller(after, later_stages_).fill(200);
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
    if (filler.fill(5000)) return filler.first_stage(order);
    return std::nullopt;
}

}  // namespace tankyard::arena
