// Mission 5: see the wasp on every turn.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Watcher : public Bot {
    void on_round_start() override { steady_radar(); }

    void on_scan(const Scan& enemy) override {
        // TODO: bring the radar back across the enemy.
        aim_and_fire(enemy.direction, 0.1);
    }

    void on_turn() override {
        // TODO: search only when on_scan() has given the radar no order.
        turn_radar(45_deg);
    }
};

TANKYARD_BOT(Watcher)
