#include "tournament/schedule/stage.hpp"

namespace tankyard::arena {
namespace {

class Gauntlet : public Format {
public:
    Gauntlet()
        : Format({.name = "gauntlet",
                  .title = "Gauntlet",
                  .summary = "One challenger, chosen in the list, meets every other bot.",
                  .ranked_by = RankedBy::rating,
                  .has_challenger = true}) {}

    std::unique_ptr<Stage> stage(const Plan& plan,
                                 const std::vector<BracketMatch>& /*matches*/) const override {
        std::vector<Duel> duels;
        for (uint32_t other = 1; other < plan.entrants.size(); ++other) duels.push_back({0, other, 0});
        return duel_stage(plan, std::move(duels), tile_side);
    }
};

}  // namespace

const Format& gauntlet_format() {
    static const Gauntlet format;
    return format;
}

}  // namespace tankyard::arena
