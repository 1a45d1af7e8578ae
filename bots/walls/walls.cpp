// Patrols the border, clockwise, with its gun pointing inward.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Walls : public Bot {
public:
    Walls() { set_colours({.body = 0x4a5160, .gun = colours::orange, .bullet = colours::cyan}); }

private:
    Script run() override {
        co_await (turn_to(90_deg * std::round(heading() / 90_deg)) && turn_gun(90_deg));
        while (true) {
            co_await ahead(room_ahead());
            co_await turn_right(90_deg);
        }
    }

    void on_scan(const Scan&) override { fire(2); }

    void on_hit_tank(const HitTank& hit) override {
        if (hit.my_fault) interrupt(give_way());
    }

    Script give_way() { co_await back(100); }

    /// How far it can drive and still stop short of the wall.
    double room_ahead() const {
        const Vec2 beyond = position() + along(heading(), field().width + field().height);
        return distance_to(field().clamp(beyond, rules::tank_half_size + 1));
    }
};

TANKYARD_BOT(Walls)
