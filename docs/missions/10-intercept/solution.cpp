// Mission 10: cut off a courier that is as fast as you are.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Interceptor : public Bot {
    Scan last;

    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        draw_line(position(), enemy.position, colours::cyan);
        const bool can_compare = last.tank == enemy.tank && last.turn == enemy.turn - 1;
        if (can_compare && abs(enemy.bearing) < 80_deg) {
            turn_right(4 * (enemy.direction - last.direction).as_bearing());
        } else {
            turn_right(enemy.bearing);
        }
        last = enemy;
        ahead(1000);
    }
};

TANKYARD_BOT(Interceptor)
