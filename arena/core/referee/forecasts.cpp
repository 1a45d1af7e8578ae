// No rule is here. A straight bullet's flight is known, and tanks are slow, so most turns need no test of
// what they touch. Each bound has a margin far above any rounding, and the tests compare random battles with
// and without them.
#include "core/referee/round.hpp"

namespace tankyard::arena {
namespace {

/// More turns than any bullet flies.
constexpr double no_turn = 1000;
/// Above a tank's step, but below any bullet's.
constexpr double tank_step = 9;

/// Along one axis, to a unit short of where the wall ends a bullet. A tank fires from further in than that.
double steps_to_wall(double position, double velocity, double size) {
    const double room = (velocity > 0 ? size - position : position) - rules::bullet_radius - 1;
    return room < no_turn * std::fabs(velocity) ? room / std::fabs(velocity) : no_turn;
}

struct StepRange {
    double first;
    double last;
};

/// After how many steps one bullet's latest segment could cross the other's.
std::optional<StepRange> steps_to_crossing(const Bullet& a, const Bullet& b) {
    const Vec2 offset = b.position - a.position;
    const double area = cross(a.velocity, b.velocity);
    const double a_side = cross(offset, a.velocity);
    // Paths this near to parallel drift less than a unit across the largest field.
    if (std::fabs(area) < 1e-3)
        return std::fabs(a_side) < 20 ? std::optional(StepRange{0, no_turn}) : std::nullopt;
    const double a_steps = cross(offset, b.velocity) / area;
    const double b_steps = a_side / area;
    // A segment spans one step, and the other bullet's may be a turn older.
    if (std::fabs(a_steps - b_steps) > 2.1 || a_steps < -2 || a_steps > no_turn) return std::nullopt;
    return StepRange{std::min(a_steps, b_steps), std::max(a_steps, b_steps)};
}

}  // namespace

/// For the newest bullet, before any bullet has moved in this turn.
void Round::forecast_new_bullet() {
    Bullet& bullet = bullets_.back();
    const double steps = std::min(steps_to_wall(bullet.position.x, bullet.velocity.x, field_.width),
                                  steps_to_wall(bullet.position.y, bullet.velocity.y, field_.height));
    bullet.forecast = {
        .wall_turn = turn_ + static_cast<int>(steps) - 1, .first_crossing = INT32_MAX, .last_crossing = 0};
    for (Bullet& other : bullets_) {
        const std::optional<StepRange> range =
            other.owner == bullet.owner ? std::nullopt : steps_to_crossing(bullet, other);
        if (!range || range->first > steps + 3) continue;
        for (Forecast* forecast : {&bullet.forecast, &other.forecast}) {
            forecast->first_crossing =
                std::min(forecast->first_crossing, turn_ + static_cast<int>(range->first) - 2);
            forecast->last_crossing =
                std::max(forecast->last_crossing, turn_ + static_cast<int>(range->last) + 2);
            forecast->next_test = std::min(forecast->next_test, forecast->first_crossing);
        }
    }
}

/// For a bullet that has moved in this turn, and hit nothing.
void Round::forecast_next_test(Bullet& bullet) const {
    // Above half a box's diagonal.
    constexpr double reach = 26;
    const double speed = rules::bullet_speed(bullet.power);
    const Vec2 forward = bullet.velocity / speed;
    double turns = no_turn;
    for (size_t seat = 0; seat < tanks_.size(); ++seat) {
        if (seat == bullet.owner || !tanks_[seat].alive) continue;
        const Vec2 offset = internals_[seat].box - bullet.position;
        const double ahead = dot(forward, offset);
        const double soonest = std::max((ahead - reach) / (speed + tank_step),
                                        (std::fabs(cross(forward, offset)) - reach) / tank_step);
        const bool passes_first = std::max(soonest, 1.0) * (speed - tank_step) > ahead + reach + speed;
        turns = std::min(turns, passes_first ? no_turn : soonest);
    }
    Forecast& forecast = bullet.forecast;
    forecast.next_test = std::min({turn_ + static_cast<int>(turns), forecast.wall_turn,
                                   turn_ < forecast.last_crossing ? forecast.first_crossing : INT32_MAX});
}

/// For a tank that has moved in this turn. The others may not have yet.
int Round::forecast_next_ram(size_t seat) const {
    double gap = no_turn;
    for (size_t other = 0; other < tanks_.size(); ++other) {
        const Vec2 offset = internals_[other].box - internals_[seat].box;
        const double apart = std::max(std::fabs(offset.x), std::fabs(offset.y)) - rules::tank_size;
        gap = std::min(gap, other != seat && tanks_[other].alive ? apart : no_turn);
    }
    return turn_ + static_cast<int>(gap * (0.5 / tank_step));
}

}  // namespace tankyard::arena
