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
        if (enemy.distance > 400) return 0.5;
        // Up to power 1, a hit takes 4 times the power.
        return enemy.energy <= 4 ? enemy.energy / 4 : 3;
    }
};

TANKYARD_BOT(Miser)
