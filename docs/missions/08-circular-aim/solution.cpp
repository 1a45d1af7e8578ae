// Mission 8: hit an enemy that drives in circles.
#include <tankyard/bot.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Geometer : public Bot {
    const double power = 1;
    Angle last_heading;

    void on_turn() override { search_with_radar(*this); }

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        const Angle turn_rate = (enemy.heading - last_heading).as_bearing();
        last_heading = enemy.heading;
        show("its turn rate", turn_rate);

        Vec2 future = enemy.position;
        Angle future_heading = enemy.heading;
        for (double flown = 0; flown < distance_to(future); flown += rules::bullet_speed(power)) {
            future_heading += turn_rate;
            future = field().clamp(future + along(future_heading, enemy.speed));
            fill_circle(future, 2, colours::red);
        }
        aim_and_fire(direction_to(future), power);
    }
};

TANKYARD_BOT(Geometer)
