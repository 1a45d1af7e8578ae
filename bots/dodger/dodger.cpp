// Circles and shoots until its radar finds a missile. Then it tries to shoot that down, and to out-turn it.
// dodger:swerve=off and dodger:intercept=off show what each defence is worth.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/missile_escape.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Dodger : public Bot {
public:
    Dodger() { set_colours({.body = 0x3f9b6d, .gun = colours::white, .bullet = 0xb8f5d0}); }

private:
    void on_round_start() override { missile_.reset(); }
    void on_hit_tank(const HitTank&) override { spin_ = -spin_; }

    /// The nearest comes first.
    void on_missile_scan(const MissileScan& scan) override {
        const bool closing = abs((scan.missile.heading - scan.direction).as_bearing()) > 90_deg;
        if (!closing || (missile_ && seen_on_ == turn_number())) return;
        const bool followed =
            missile_ && distance(missile_->position, scan.missile.position) < 2 * scan.speed;
        const Angle turn_rate = followed ? (scan.missile.heading - missile_->heading).as_bearing() : Angle{};
        missile_ = Mover{scan.missile.position, scan.missile.heading, scan.speed, turn_rate};
        seen_on_ = turn_number();
    }

    void on_turn() override {
        if (seen_on_ != turn_number()) missile_.reset();
        fight();
        if (missile_ && (swerve_ || intercept_)) defend(*missile_);
    }

    void fight() {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;
        const Mover target = enemy->mover();
        if (random().chance(0.03)) spin_ = -spin_;
        drive_around(*this, target.position, 400, spin_);
        shoot_circular(*this, target, std::fmin(2, power_to_kill(enemy->latest().energy)));
    }

    /// These orders replace those of fight().
    void defend(const Mover& missile) {
        const Vec2 next = missile.position + missile.velocity();
        turn_radar_to(direction_to(next));
        rescan();
        draw_circle(missile.position, rules::tank_half_size, colours::red);
        if (swerve_) drive(*this, missile_escape(motion(), missile, field()));
        if (!intercept_) return;
        // The lightest bullet is the fastest, and leaves the gun coolest for another try.
        shoot_circular(*this, missile, rules::min_power);
    }

    const bool swerve_ = parameter("swerve", true);
    const bool intercept_ = parameter("intercept", true);
    Enemies enemies_{*this};
    Spin spin_ = Spin::clockwise;
    std::optional<Mover> missile_;
    int seen_on_ = 0;
};

TANKYARD_BOT(Dodger)
