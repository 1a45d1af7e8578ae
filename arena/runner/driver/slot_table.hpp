#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace tankyard::arena {

/// Which of a host's slots are in use.
class SlotTable {
public:
    /// A bot that leaks a little in each battle gets a fresh process before that adds up.
    static constexpr size_t max_battles_ever = 1024;

    explicit SlotTable(size_t slots) : seeds_(slots) {
        for (size_t slot = slots; slot > 0; --slot) free_.push_back(slot - 1);
    }

    size_t size() const { return seeds_.size(); }
    bool is_shared() const { return size() > 1; }
    bool is_unused() const { return free_.size() + vacated_.size() == seeds_.size(); }
    /// Whether it may take more battles, now or later.
    bool is_open() const { return is_shared() && battles_ever_ < max_battles_ever; }

    /// Two battles on one seed have the same start positions, so each would tell the bot where its enemy is
    /// in the other.
    bool has_place_for(uint64_t seed) const {
        return !free_.empty() && std::ranges::count(seeds_, std::optional(seed)) == 0;
    }

    size_t take(uint64_t seed) {
        const size_t slot = free_.back();
        free_.pop_back();
        seeds_[slot] = seed;
        ++battles_ever_;
        return slot;
    }

    void vacate(size_t slot) {
        seeds_[slot].reset();
        vacated_.push_back(slot);
    }

    /// Their bots are still to be destroyed, after which free_vacated() lets them be taken again.
    const std::vector<size_t>& vacated() const { return vacated_; }
    void free_vacated() {
        free_.insert(free_.end(), vacated_.begin(), vacated_.end());
        vacated_.clear();
    }

private:
    /// By slot: the seed of the battle in it.
    std::vector<std::optional<uint64_t>> seeds_;
    std::vector<size_t> free_;
    std::vector<size_t> vacated_;
    size_t battles_ever_ = 0;
};

}  // namespace tankyard::arena
