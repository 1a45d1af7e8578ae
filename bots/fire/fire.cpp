// Stands still, turning its gun and firing, until it is hit. Then it steps aside.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Fire : public Bot {
public:
    Fire() { set_colours({.body = colours::orange, .gun = colours::red, .bullet = colours::red}); }

private:
    void on_turn() override {
        if (!std::exchange(in_sight_, false)) turn_gun(5_deg);
        rescan();
    }

    void on_scan(const Scan& enemy) override {
        in_sight_ = true;
        fire(enemy.distance < 100 && energy() > 50 ? 3 : 1);
    }

    void on_hit_by_bullet(const HitByBullet& hit) override {
        if (!is_interrupted()) interrupt(step_aside(hit.bullet.heading));
    }

    Script step_aside(Angle line_of_fire) {
        co_await turn_to(line_of_fire + 90_deg);
        step_ = -step_;
        co_await ahead(step_);
    }

    bool in_sight_ = false;
    double step_ = 60;
};

TANKYARD_BOT(Fire)
