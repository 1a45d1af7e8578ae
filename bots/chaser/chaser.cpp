// Runs down the nearest enemy under the steering law of your choice, as in chaser:law=proportional.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class Chaser : public Bot {
public:
    Chaser() { set_colours({.body = colours::cyan, .gun = 0x1b5e6b, .bullet = colours::cyan}); }

private:
    enum class Law { lead, axis, sight, smooth, closing, proportional };

    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;

        const Mover target = enemy->mover();
        steer(*this, turn_towards(target));
        shoot_linear(*this, target, distance_to(target.position) < 200 ? 3 : 1);
        draw_line(position(), target.position, colours::cyan.faded(0.4));
    }

    Angle turn_towards(const Mover& target) const {
        const Mover self = mover_of(*this);
        const Vec2 goal = target.position;
        switch (law_) {
            case Law::lead: return lead_pursuit(self, target);
            case Law::axis: return pursuit(self, position() + axis_chase(position(), goal, rules::max_speed));
            case Law::sight: return pursuit(self, goal);
            case Law::smooth: return pursuit(self, goal, factor_);
            case Law::closing:
                return pursuit(self, goal, closing_turn_factor(distance_to(goal), 400, factor_, 1));
            case Law::proportional: break;
        }
        const bool closing = speed() > 0 && abs(bearing_to(goal)) < 60_deg;
        return closing ? proportional_navigation(self, target, gain_) : pursuit(self, goal);
    }

    const Law law_ = parameter<Law>("law", {{"lead", Law::lead},
                                            {"axis", Law::axis},
                                            {"sight", Law::sight},
                                            {"smooth", Law::smooth},
                                            {"closing", Law::closing},
                                            {"proportional", Law::proportional}});
    const double factor_ = parameter("factor", 0.1, 0.01, 1);
    const double gain_ = parameter("gain", 3.0, 1, 10);
    Enemies enemies_{*this};
};

TANKYARD_BOT(Chaser)
