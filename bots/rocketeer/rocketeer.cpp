// Circles the nearest enemy and launches missiles at it, as in rocketeer:law=lead. Under the classic rules,
// and from close by, it uses its gun.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/missile_rules.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Rocketeer : public Bot {
public:
    Rocketeer() { set_colours({.body = 0xb5442a, .gun = colours::white, .bullet = 0xffb347}); }

private:
    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;

        const Mover target = enemy->mover();
        if (random().chance(0.03)) spin_ = -spin_;
        drive_around(*this, target.position, range_, spin_);

        const bool affordable = energy() > 2 * rules::missile_power;
        if (has_missiles() && affordable && distance_to(target.position) > 120) {
            launch_at(*enemy);
        } else {
            shoot_linear(*this, target,
                         std::fmin(affordable ? 2 : 0.5, power_to_kill(enemy->latest().energy)));
        }
    }

    /// A missile leaves along the gun. Sent off to one side, it curves in clear of the enemy's line of fire.
    void launch_at(const Enemy& enemy) {
        const Vec2 goal = enemy.latest().position;
        const double open_side = cross(goal - position(), field().centre() - position()) < 0 ? 1 : -1;
        turn_gun_to(direction_to(goal) + loft_ * open_side);
        if (enemy.age() == 0 && abs(gun_turn_remaining()) < 20_deg) launch(enemy.id(), law_, gain_);
    }

    void on_hit_tank(const HitTank&) override { spin_ = -spin_; }

    const Guidance law_ = parameter<Guidance>(
        "law",
        {{"proportional", Guidance::proportional}, {"lead", Guidance::lead}, {"pursuit", Guidance::pursuit}});
    const double gain_ = parameter("gain", 0, 0, rules::max_navigation_constant);
    const double range_ = parameter("range", 350.0, 50, 1000);
    const Angle loft_ = parameter("loft", 15_deg, 0_deg, 90_deg);
    Enemies enemies_{*this};
    Spin spin_ = Spin::clockwise;
};

TANKYARD_BOT(Rocketeer)
