// The benchmark workload: drives in a circle, locks its radar and fires head-on.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Hunter : public Bot {
public:
    Hunter() {
        steady_gun();
        steady_radar();
    }

private:
    void on_round_start() override { way_ = 1; }
    void on_hit_wall(const HitWall&) override { way_ = -way_; }

    void on_scan(const Scan& enemy) override {
        const Angle toward = heading() + enemy.bearing;
        turn_radar(2 * (toward - radar_heading()).as_bearing());
        turn_gun_to(toward);
        fire(2);
    }

    void on_turn() override {
        if (radar_turn_remaining() == 0_deg) turn_radar(endless_turn);
        ahead(way_ * 1000);
        turn_right(0.05_rad);
    }

    double way_ = 1;
};

TANKYARD_BOT(Hunter)
