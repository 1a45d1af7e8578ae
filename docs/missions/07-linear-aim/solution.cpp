// Mission 7: shoot at where the enemy is going to be.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Marksman : public Bot {
    const double power = 1;

    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        const Vec2 meeting = meeting_point(enemy);
        draw_circle(meeting, 18, colours::red);
        aim_and_fire(direction_to(meeting), power);
    }

    Vec2 meeting_point(const Scan& enemy) {
        Vec2 future = enemy.position;
        for (double flown = 0; flown < distance_to(future); flown += rules::bullet_speed(power)) {
            future = field().clamp(future + enemy.velocity());
        }
        return future;
    }
};

TANKYARD_BOT(Marksman)
