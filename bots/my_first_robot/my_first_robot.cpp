// Seesaws back and forth, sweeps its gun at each end, and fires at whatever it sees.
#include <tankyard/bot.hpp>

using namespace tankyard;

class MyFirstRobot : public Bot {
    Script run() override {
        while (true) {
            co_await ahead(100);
            co_await turn_gun(360_deg);
            co_await back(100);
            co_await turn_gun(360_deg);
        }
    }

    void on_scan(const Scan&) override { fire(1); }

    // Side on to the shooter, the seesaw dodges best.
    void on_hit_by_bullet(const HitByBullet& hit) override {
        turn_right((hit.bearing + 90_deg).as_bearing());
    }
};

TANKYARD_BOT(MyFirstRobot)
