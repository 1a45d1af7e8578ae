// Mission 4: turn the gun straight to the duck, and fire when it is there.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Gunner : public Bot {
    void on_turn() override { turn_radar(45_deg); }

    void on_scan(const Scan& enemy) override {
        const Angle direction = heading() + enemy.bearing;
        const Angle to_turn = (direction - gun_heading()).as_bearing();
        turn_gun(to_turn);
        if (abs(to_turn) < 1_deg) fire(3);
    }
};

TANKYARD_BOT(Gunner)
