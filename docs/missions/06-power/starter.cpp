// Mission 6: choose the power of each shot.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Miser : public Bot {
    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        aim_and_fire(enemy.direction, power_for(enemy));
    }

    double power_for(const Scan& enemy) {
        // TODO: go by enemy.distance and enemy.energy.
        show("distance", enemy.distance);
        return 2;
    }
};

TANKYARD_BOT(Miser)
