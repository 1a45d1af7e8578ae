#include <algorithm>

#include "tournament/schedule/stage.hpp"

namespace tankyard::arena {
namespace {

class RoundRobin : public Format {
public:
    RoundRobin()
        : Format({.name = "round-robin",
                  .title = "Round robin",
                  .summary = "Every bot meets every other.",
                  .has_cross_table = true}) {}

    std::unique_ptr<Stage> stage(const Plan& plan,
                                 const std::vector<BracketMatch>& /*matches*/) const override {
        const auto count = static_cast<uint32_t>(plan.entrants.size());
        std::vector<Duel> duels;
        duels.reserve(pair_count(count));
        for (uint32_t top = 0; top < count; top += tile_side) {
            for (uint32_t left = top; left < count; left += tile_side) {
                for (uint32_t one = top; one < std::min(count, top + tile_side); ++one) {
                    for (uint32_t other = std::max(left, one + 1); other < std::min(count, left + tile_side);
                         ++other)
                        duels.push_back({one, other, 0});
                }
            }
        }
        return duel_stage(plan, std::move(duels), size_t{tile_side} * tile_side);
    }
};

}  // namespace

const Format& round_robin_format() {
    static const RoundRobin format;
    return format;
}

}  // namespace tankyard::arena
