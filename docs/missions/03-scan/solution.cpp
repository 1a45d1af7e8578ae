// Mission 3: find the duck with the radar, and shoot it.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Spotter : public Bot {
    bool found = false;

    void on_round_start() override { found = false; }

    void on_scan(const Scan&) override { found = true; }

    void on_turn() override {
        if (found) {
            fire(3);
        } else {
            turn_gun(2_deg);
        }
    }
};

TANKYARD_BOT(Spotter)
