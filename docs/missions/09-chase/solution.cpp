// Mission 9: catch the rabbit, and keep bumping it.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Hound : public Bot {
    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        turn_right(enemy.bearing);
        ahead(1000);
    }
};

TANKYARD_BOT(Hound)
