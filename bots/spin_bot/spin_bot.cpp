// Drives in circles, and fires hard at whatever passes its gun.
#include <tankyard/bot.hpp>

using namespace tankyard;

class SpinBot : public Bot {
public:
    SpinBot() {
        set_colours({.body = colours::blue, .gun = colours::blue, .beam = colours::yellow});
        set_max_speed(parameter("speed", 5.0, 0, 8));
        turn_right(endless_turn);
    }

private:
    Script run() override {
        while (true) co_await ahead(1000);
    }

    void on_scan(const Scan&) override { fire(3); }

    // Ramming stops the body from turning, so it must back off to get round.
    void on_hit_tank(const HitTank& hit) override {
        if (hit.my_fault && abs(hit.bearing) < 90_deg) interrupt(back_off());
    }

    Script back_off() { co_await back(20); }
};

TANKYARD_BOT(SpinBot)
