// Mission 4: turn the gun straight to the duck, and fire when it is there.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Gunner : public Bot {
    void on_turn() override { turn_radar(45_deg); }

    void on_scan(const Scan& enemy) override {
        // TODO: a bearing counts from the body, not from the gun. And this fires before the gun has turned.
        turn_gun(enemy.bearing);
        fire(3);
    }
};

TANKYARD_BOT(Gunner)
