// A bot for testing and measuring `tankyard tune`, with parameters of every type.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Dials : public Bot {
    enum class Gun { silent, backwards, aimed };

    void on_scan(const Scan& enemy) override {
        lock_radar(*this, enemy);
        if (random().chance(reverse_)) spin_ = -spin_;
        drive_around(*this, enemy.position, range_, spin_);
        if (gun_ == Gun::silent || safety_) return;
        const double turns = enemy.distance / rules::bullet_speed(power_);
        const Vec2 target = field().clamp(enemy.position + enemy.velocity() * (lead_ * turns));
        aim_and_fire(direction_to(target) + skew_ + (gun_ == Gun::backwards ? 180_deg : 0_deg), power_);
    }

    void on_round_start() override {
        for (int draw = 0; draw < shuffle_; ++draw) random().bits();
    }

    void on_turn() override { search_with_radar(*this); }

    const double power_ = parameter("power", 2.5, 0.1, 3);
    const int range_ = parameter("range", 200, 60, 600);
    const double lead_ = parameter("lead", 0.9, 0, 2);
    const Angle skew_ = parameter("skew", 0_deg, -15_deg, 15_deg);
    const double reverse_ = parameter("reverse", 0.02, 0, 0.5);

    const Gun gun_ = parameter<Gun>(
        "gun", {{"aimed", Gun::aimed}, {"silent", Gun::silent}, {"backwards", Gun::backwards}});
    const bool safety_ = parameter("safety", false);
    const std::string motto_ = parameter("motto", "onward");
    /// One changes nothing, and the other only the luck.
    [[maybe_unused]] const double unused_ = parameter("unused", 0.5, 1 / 3.0, 2 / 3.0);
    const int shuffle_ = parameter("shuffle", 0, 0, 1000);
    Spin spin_ = Spin::clockwise;
};

TANKYARD_BOT(Dials)
