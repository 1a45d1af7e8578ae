// Charges at the first enemy that it sees, softens it up, and rams it to death for the bonus.
#include <tankyard/bot.hpp>

using namespace tankyard;

class RamFire : public Bot {
public:
    RamFire() { set_colours({.body = colours::grey, .gun = 0x50555e, .radar = colours::red}); }

private:
    Script run() override {
        while (true) co_await turn_right(10_deg * search_way_);
    }

    void on_scan(const Scan& enemy) override {
        search_way_ = enemy.bearing < 0_deg ? -1 : 1;
        if (!is_interrupted()) interrupt(charge(enemy.bearing, enemy.distance));
    }

    void on_hit_tank(const HitTank& hit) override {
        if (is_teammate(hit.tank)) return;
        // Each shot must leave it alive: a kill by ramming pays more.
        const double power = hit.energy > 16 ? 3 : hit.energy > 10 ? 2 : hit.energy > 4 ? 1 : 0;
        if (power > 0 && abs(hit.bearing) < 30_deg) fire(power);
        interrupt(charge(hit.bearing, 40));
    }

    Script charge(Angle bearing, double length) {
        turn_right(bearing);
        if (abs(bearing) > 20_deg) co_await (ahead(0) && turn_right(bearing));
        co_await ahead(length + 5);
    }

    double search_way_ = 1;
};

TANKYARD_BOT(RamFire)
