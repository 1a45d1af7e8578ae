// Swerves from side to side at full speed, and bounces off whatever it hits.
#include <tankyard/bot.hpp>

using namespace tankyard;

class Crazy : public Bot {
public:
    Crazy() { set_colours({.body = colours::green, .gun = colours::purple, .bullet = colours::pink}); }

private:
    Script run() override {
        while (true) {
            co_await turn_right(random().uniform(90, 200) * 1_deg);
            co_await turn_left(random().uniform(90, 200) * 1_deg);
        }
    }

    void on_turn() override { ahead(way_ * 1000); }
    void on_scan(const Scan&) override { fire(1); }
    void on_hit_wall(const HitWall&) override { way_ = -way_; }

    void on_hit_tank(const HitTank& hit) override {
        if (hit.my_fault) way_ = -way_;
    }

    double way_ = 1;
};

TANKYARD_BOT(Crazy)
