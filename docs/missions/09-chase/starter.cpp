// Mission 9: catch the rabbit, and keep bumping it.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Hound : public Bot {
    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        // TODO: steer at the enemy, and do not brake before you reach it.
        ahead(enemy.distance - 100);
    }
};

TANKYARD_BOT(Hound)
