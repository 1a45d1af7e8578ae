// Mission 5: see the wasp on every turn.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Watcher : public Bot {
    void on_round_start() override { steady_radar(); }

    void on_scan(const Scan& enemy) override {
        turn_radar(2 * (enemy.direction - radar_heading()).as_bearing());
        aim_and_fire(enemy.direction, 0.1);
    }

    void on_turn() override {
        if (radar_turn_remaining() == 0_deg) turn_radar(45_deg);
    }
};

TANKYARD_BOT(Watcher)
