#include <algorithm>

#include "ranking/tally.hpp"
#include "tournament/schedule/stage.hpp"

namespace tankyard::arena {
namespace {

/// The order is: half, block, repeat, duel. The first half has the even repeats and the second their swapped
/// twins, which have the same seeds and so may not share a sandboxed process.
class DuelStage : public Stage {
public:
    DuelStage(const Plan& plan, std::vector<Duel> duels, size_t block)
        : plan_(plan),
          duels_(std::move(duels)),
          block_(block),
          places_(pair_count(plan.entrants.size()), absent) {
        for (uint32_t i = 0; i < duels_.size(); ++i) places_[pair_index(duels_[i].one, duels_[i].other)] = i;
    }

    uint64_t size() const override { return duels_.size() * (repeats_in(0) + repeats_in(1)); }

    ScheduledBattle at(uint64_t index) const override {
        const uint64_t half = index < half_start(1) ? 0 : 1;
        index -= half_start(half);
        const uint64_t first = index / (block_ * repeats_in(half)) * block_;
        index -= first * repeats_in(half);
        const Duel& duel = duels_[first + index % block_size(first)];
        const auto repeat = static_cast<int>(index / block_size(first) * 2 + half);
        return schedule_battle(plan_, {duel.one, duel.other}, duel.first_repeat + repeat);
    }

    std::optional<uint64_t> index_of(const ScheduledBattle& scheduled) const override {
        if (scheduled.lineup.size() != 2 || scheduled.lineup[0] == scheduled.lineup[1]) return std::nullopt;
        const uint32_t place = places_[pair_index(scheduled.lineup[0], scheduled.lineup[1])];
        if (place == absent) return std::nullopt;
        const int own_repeat = scheduled.repeat - duels_[place].first_repeat;
        if (own_repeat < 0 || own_repeat >= plan_.pairings.battles) return std::nullopt;
        const auto repeat = static_cast<uint64_t>(own_repeat);
        const uint64_t first = place / block_ * block_;
        return half_start(repeat % 2) + first * repeats_in(repeat % 2) + repeat / 2 * block_size(first) +
               place - first;
    }

private:
    static constexpr uint32_t absent = UINT32_MAX;

    uint64_t repeats_in(uint64_t half) const {
        return (static_cast<uint64_t>(plan_.pairings.battles) + 1 - half) / 2;
    }
    uint64_t half_start(uint64_t half) const { return half * duels_.size() * repeats_in(0); }
    uint64_t block_size(uint64_t first) const { return std::min<uint64_t>(block_, duels_.size() - first); }

    const Plan& plan_;
    std::vector<Duel> duels_;
    uint64_t block_;
    /// Where each pair is in `duels_`.
    std::vector<uint32_t> places_;
};

}  // namespace

std::unique_ptr<Stage> duel_stage(const Plan& plan, std::vector<Duel> duels, size_t block) {
    return std::make_unique<DuelStage>(plan, std::move(duels), block);
}

}  // namespace tankyard::arena
