#include <algorithm>

#include "tournament/schedule/stage.hpp"

namespace tankyard::arena {
namespace {

/// Sorted numbers.
using MeleeGroup = std::vector<size_t>;

/// Groups of `size` out of `count` numbers, such that every two numbers share a group. Each next member is
/// the one that is new to most of the group, and of those the one with most still to meet.
std::vector<MeleeGroup> covering_groups(size_t count, size_t size) {
    std::vector<std::vector<uint8_t>> unmet(count, std::vector<uint8_t>(count, 1));
    std::vector<int> to_meet(count, static_cast<int>(count) - 1);
    std::vector<MeleeGroup> groups;
    while (*std::ranges::max_element(to_meet) > 0) {
        MeleeGroup& group = groups.emplace_back();
        std::vector<int> worth = to_meet;
        while (group.size() < size) {
            const auto chosen = static_cast<size_t>(std::ranges::max_element(worth) - worth.begin());
            for (const size_t member : group) {
                to_meet[member] -= unmet[chosen][member];
                to_meet[chosen] -= unmet[chosen][member];
                unmet[chosen][member] = unmet[member][chosen] = 0;
            }
            for (size_t i = 0; i < count; ++i) worth[i] += unmet[chosen][i] * static_cast<int>(count);
            worth[chosen] = INT32_MIN;
            group.push_back(chosen);
        }
        std::ranges::sort(group);
    }
    std::ranges::sort(groups);
    return groups;
}

/// Each repeat deals the entrants into the same groups in a new order, so every two meet at least once in it.
class MeleeStage : public Stage {
public:
    explicit MeleeStage(const Plan& plan)
        : plan_(plan),
          groups_(covering_groups(
              plan.entrants.size(),
              std::min(plan.entrants.size(), static_cast<size_t>(plan.pairings.melee_size)))) {}

    uint64_t size() const override { return groups_.size() * static_cast<uint64_t>(plan_.pairings.battles); }

    ScheduledBattle at(uint64_t index) const override {
        const uint64_t repeat = index / groups_.size();
        const std::vector<size_t> order = drawn_order(plan_, repeat);
        std::vector<size_t> entrants = groups_[index % groups_.size()];
        for (size_t& entrant : entrants) entrant = order[entrant];
        return schedule_battle(plan_, std::move(entrants), static_cast<int>(repeat));
    }

    std::optional<uint64_t> index_of(const ScheduledBattle& scheduled) const override {
        if (scheduled.repeat < 0 || scheduled.repeat >= plan_.pairings.battles) return std::nullopt;
        const auto repeat = static_cast<uint64_t>(scheduled.repeat);
        const std::vector<size_t> order = drawn_order(plan_, repeat);
        MeleeGroup group = scheduled.lineup;
        for (size_t& member : group)
            member = static_cast<size_t>(std::ranges::find(order, member) - order.begin());
        std::ranges::sort(group);
        const auto found = std::ranges::lower_bound(groups_, group);
        if (found == groups_.end() || *found != group) return std::nullopt;
        return repeat * groups_.size() + static_cast<uint64_t>(found - groups_.begin());
    }

private:
    const Plan& plan_;
    std::vector<MeleeGroup> groups_;
};

class Melee : public Format {
public:
    Melee()
        : Format({.name = "melee",
                  .title = "Melee",
                  .summary = "Many bots share the field in each battle.",
                  .has_melees = true}) {}

    std::unique_ptr<Stage> stage(const Plan& plan,
                                 const std::vector<BracketMatch>& /*matches*/) const override {
        return std::make_unique<MeleeStage>(plan);
    }
};

}  // namespace

const Format& melee_format() {
    static const Melee format;
    return format;
}

}  // namespace tankyard::arena
