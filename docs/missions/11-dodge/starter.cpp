// Mission 11: notice each shot, and step out of its way.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Sidestepper : public Bot {
    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        // Side-on to the enemy, so that a step forwards or backwards crosses its line of fire.
        turn_right((enemy.bearing + 90_deg).as_bearing());

        // TODO: step aside only when the enemy has just fired.
        if (distance_remaining() == 0) ahead(random().uniform(-100, 100));
    }
};

TANKYARD_BOT(Sidestepper)
