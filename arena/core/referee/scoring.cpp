// Phases 5 and 6: deaths are scored and announced, and the round may end.
#include "core/referee/round.hpp"

namespace tankyard::arena {

void Round::score_deaths() {
    for (const size_t dead : deaths_) {
        const size_t side = tanks_[dead].side;
        if (sides_[side].alive == 0) sides_[side].place = sides_alive_ + 1;
        for (Tank& tank : tanks_) {
            if (!tank.alive) continue;
            if (tank.side != side) tank.score.survival += rules::survival_points;
            tell(tank, TANKYARD_EVENT_TANK_DIED, &Event::tank_died).tank = static_cast<int32_t>(dead);
        }
    }
}

void Round::score_last_survivors() {
    for (Tank& tank : tanks_) {
        if (!tank.alive) continue;
        Side& side = sides_[tank.side];
        side.place = 1;
        tank.score.last_survivor =
            rules::last_survivor_points * (static_cast<int>(tanks_.size()) - side.size);
    }
}

/// Their bullets fly on, but earn them nothing.
void Round::clear_forfeited_scores() {
    for (Tank& tank : tanks_) {
        if (tank.forfeited) tank.score = {};
    }
}

}  // namespace tankyard::arena
