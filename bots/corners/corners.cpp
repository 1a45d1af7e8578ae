// Hides in a corner and sweeps the field from there. After a lost round it tries the next corner.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Corners : public Bot {
public:
    Corners() { set_colours({.body = colours::red, .gun = 0x30343c, .bullet = colours::green}); }

private:
    Script run() override {
        const Vec2 far_out = field().centre() + along(outward_, 2 * (field().width + field().height));
        const Vec2 corner = field().clamp(far_out, rules::tank_half_size + 2);
        while (distance_to(corner) > 60) {
            co_await turn_to(direction_to(corner));
            co_await ahead(distance_to(corner));
        }
        co_await turn_gun_to(outward_ + 180_deg);
        while (true) {
            co_await sweep_to(outward_ + 130_deg);
            co_await sweep_to(outward_ + 230_deg);
        }
    }

    /// Turns the gun slowly, and holds it while an enemy is in its sights.
    Script sweep_to(Angle end) {
        while (abs((end - gun_heading()).as_bearing()) > 1_deg) {
            if (last_seen_ != turn_number()) turn_gun(limited((end - gun_heading()).as_bearing(), 4_deg));
            co_await rescan();
        }
    }

    void on_scan(const Scan& enemy) override {
        last_seen_ = enemy.turn;
        fire(enemy.distance > 250 || energy() < 15 ? 1 : 3);
    }

    void on_round_end(const RoundEnd& end) override {
        if (!end.won()) outward_ = (outward_ + 90_deg).as_heading();
    }

    /// From the centre towards the chosen corner.
    Angle outward_ = 315_deg;
    int last_seen_ = -1;
};

TANKYARD_BOT(Corners)
