// Mission 8: hit an enemy that drives in circles.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Geometer : public Bot {
    const double power = 1;

    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        // TODO: work out how far the enemy has turned since the last scan.
        const Angle turn_rate = 0_deg;
        show("its turn rate", turn_rate);

        Vec2 future = enemy.position;
        Angle future_heading = enemy.heading;
        for (double flown = 0; flown < distance_to(future); flown += rules::bullet_speed(power)) {
            // TODO: turn the imagined enemy before it moves.
            future = field().clamp(future + along(future_heading, enemy.speed));
            fill_circle(future, 2, colours::red);
        }
        aim_and_fire(direction_to(future), power);
    }
};

TANKYARD_BOT(Geometer)
