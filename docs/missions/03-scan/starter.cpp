// Mission 3: find the duck with the radar, and shoot it.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Spotter : public Bot {
    // TODO: sweep slowly, and stop once the duck is found.
    void on_turn() override { turn_gun(20_deg); }

    void on_scan(const Scan&) override { fire(3); }
};

TANKYARD_BOT(Spotter)
