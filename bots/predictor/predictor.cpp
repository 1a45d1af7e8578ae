// Orbits the nearest enemy, may turn back when that enemy fires, and leads it with a circular gun.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Predictor : public Bot {
public:
    Predictor() { set_colours({.body = colours::purple, .gun = colours::white, .bullet = colours::pink}); }

private:
    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;

        const Mover target = enemy->mover();
        if (enemy->shot() && random().chance(reversal_)) spin_ = -spin_;
        drive_around(*this, target.position, range_, spin_);
        shoot_circular(*this, target, std::fmin(power_, power_to_kill(enemy->latest().energy)));
        draw_circle(target.position, range_, colours::purple.faded(0.4));
    }

    void on_hit_tank(const HitTank&) override { spin_ = -spin_; }

    const double range_ = parameter("range", 300.0, 50, 1000);
    const double power_ = parameter("power", 2, 0.1, 3);
    const double reversal_ = parameter("reversal", 0.3, 0, 1);
    Enemies enemies_{*this};
    Spin spin_ = Spin::clockwise;
};

TANKYARD_BOT(Predictor)
