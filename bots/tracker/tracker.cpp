// Picks an enemy, closes in, and shoots from near by.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Tracker : public Bot {
public:
    Tracker() {
        set_colours({.body = 0x8a7f4a, .gun = 0x4d5a3a, .bullet = colours::white});
        steady_gun();
        steady_radar();
    }

private:
    void on_round_start() override { target_ = no_tank; }

    void on_turn() override {
        if (radar_turn_remaining() == 0_deg) turn_radar(45_deg);
    }

    void on_scan(const Scan& enemy) override {
        if (target_ == no_tank) target_ = enemy.tank;
        if (enemy.tank != target_) return;
        turn_radar(2 * (enemy.direction - radar_heading()).as_bearing());
        turn_gun_to(enemy.direction);
        turn_right(enemy.bearing);
        ahead(enemy.distance - range_);
        if (enemy.distance < range_ + 60 && abs(gun_turn_remaining()) < 10_deg) fire(3);
    }

    void on_hit_tank(const HitTank& hit) override {
        if (!is_teammate(hit.tank)) target_ = hit.tank;
    }

    void on_tank_death(TankId tank) override {
        if (tank == target_) target_ = no_tank;
    }

    const double range_ = parameter("range", 140.0, 40, 1000);
    TankId target_ = no_tank;
};

TANKYARD_BOT(Tracker)
