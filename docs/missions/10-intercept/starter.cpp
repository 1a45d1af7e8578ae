// Mission 10: cut off a courier that is as fast as you are.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Interceptor : public Bot {
    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        draw_line(position(), enemy.position, colours::cyan);
        // TODO: steer by how fast enemy.direction changes, not by where the enemy is.
        turn_right(enemy.bearing);
        ahead(1000);
    }
};

TANKYARD_BOT(Interceptor)
