// Closes in, weaving to spoil the enemy's aim, and saves its energy for full shots from near by.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class RammerBot : public Bot {
    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;
        const Mover target = enemy->mover();
        const double range = distance_to(target.position);
        if (enemy->shot() && random().chance(0.6)) side_ = -side_;
        const Vec2 goal = field().clamp(target.position + target.velocity() * (range / 16));
        const Angle slant = range > 120 ? weave_ * side_ : 0_deg;
        drive(*this, go_along(heading(), direction_to(goal) + slant, cruising_distance));
        if (range < firing_range_) {
            shoot_circular(*this, target, rules::max_power);
        } else {
            turn_gun_to(direction_to(target.position));
        }
    }

    const Angle weave_ = parameter("weave", 0_deg, 0_deg, 80_deg);
    const double firing_range_ = parameter("firing_range", 200.0, 0, 2000);
    Enemies enemies_{*this};
    double side_ = 1;
};

TANKYARD_BOT(RammerBot)
