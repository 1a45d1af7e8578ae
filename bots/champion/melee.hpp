// The fight against several enemies.
#pragma once

#include <tankyard/gunnery.hpp>

#include "aimer.hpp"
#include "drifter.hpp"

namespace champion {

/// The middle of the lane that most others overlap. The gun is at `gun`, and will be cool in `turns`.
inline Angle best_direction(std::vector<Lane> lanes, Angle gun, double turns) {
    for (Lane& lane : lanes) lane.middle = (lane.middle - gun).as_bearing();
    Angle best;
    double best_worth = -1;
    for (const Lane& candidate : lanes) {
        double worth = 0;
        for (const Lane& lane : lanes) {
            const double off = (candidate.middle - lane.middle) / (1.2 * lane.half_width + 0.01_deg);
            worth += lane.chance * std::max(0.0, 1 - off * off);
        }
        // A turn's wait for the gun costs about a tenth of a shot.
        worth /= 1 + 0.1 * std::max(0.0, std::ceil(abs(candidate.middle) / rules::max_gun_turn - turns));
        if (worth <= best_worth) continue;
        best = candidate.middle;
        best_worth = worth;
    }
    return gun + best;
}

class Melee {
public:
    Melee(Tank& tank, const Enemies& enemies) : tank_(tank), enemies_(enemies) {}

    void start_round() {
        crossfire_.start_round();
        drifter_.start_round();
        target_ = no_tank;
    }

    void learn(const Enemy& enemy) { aimer_for(enemy).learn(enemy.scans(), tank_.position()); }

    void on_hit_by(const Bullet& bullet) { crossfire_.learn(bullet); }

    void fight() {
        crossfire_.update();
        const Enemy* enemy = choose_target();
        if (!enemy) return;
        drifter_.drive();
        shoot(*enemy);
    }

private:
    /// The nearest, with a liking for the weak and for the one that the gun is on already.
    const Enemy* choose_target() {
        const Enemy* enemy = enemies_.least([this](const Enemy& candidate) {
            const double cost = tank_.distance_to(candidate.latest().position) + candidate.latest().energy;
            return candidate.id() == target_ ? 0.8 * cost : cost;
        });
        target_ = enemy ? enemy->id() : no_tank;
        return enemy;
    }

    void shoot(const Enemy& enemy) {
        const double power = power_against(enemy);
        // Aiming is the costly part, so it waits until the gun is nearly cool.
        if (tank_.gun_heat() > 3.01 * tank_.gun_cooling() || power >= tank_.energy()) {
            tank_.turn_gun_to(tank_.direction_to(enemy.latest().position));
            return;
        }
        const Shot shot = next_shot(tank_, power);
        const bool disabled = enemy.latest().energy == 0;
        tank_.aim_and_fire(disabled ? head_on_aim(shot, enemy.mover()).direction : aim(shot, enemy), power);
    }

    /// Where it is likeliest to hit anyone, of `target` and the few others that are not much further.
    Angle aim(const Shot& shot, const Enemy& target) {
        const double range = tank_.distance_to(target.latest().position);
        std::vector<Lane> lanes;
        const auto add_lanes = [&](const Enemy& enemy) {
            Aimer& aimer = aimer_for(enemy);
            aimer.aim({shot.origin, shot.power, shot.delay + enemy.age()});
            const double worth =
                1 / (tank_.distance_to(enemy.latest().position) + enemy.latest().energy + 200);
            for (const Lane& lane : aimer.lanes())
                lanes.push_back({lane.middle, lane.half_width, lane.chance * worth});
        };
        add_lanes(target);
        int others = 0;
        for (const Enemy& enemy : enemies_) {
            const bool near = tank_.distance_to(enemy.latest().position) < 1.5 * range + 100;
            if (&enemy != &target && near && enemy.age() < 10 && others++ < 3) add_lanes(enemy);
        }
        return best_direction(lanes, tank_.gun_heading(),
                              std::max(1.0, tank_.gun_heat() / tank_.gun_cooling()));
    }

    /// A shot pays for itself when one in three hits. Short of that, it is kept small when energy is short.
    double power_against(const Enemy& enemy) {
        const double range = tank_.distance_to(enemy.latest().position);
        const bool sure = range < 200 || aimer_for(enemy).hit_rate() > 0.35;
        const double wanted = sure ? rules::max_power : power_;
        const double affordable = tank_.energy() / (range < 200 ? 3 : 12);
        return rules::clamp_power(std::min({wanted, affordable, power_to_kill(enemy.latest().energy)}));
    }

    Aimer& aimer_for(const Enemy& enemy) { return aimers_[static_cast<size_t>(enemy.id())]; }

    Tank& tank_;
    const Enemies& enemies_;
    const double power_ = parameter("melee_power", 2, 0.1, 3);
    Crossfire crossfire_{tank_, enemies_};
    Drifter drifter_{tank_, enemies_, crossfire_};
    const size_t tanks_ = static_cast<size_t>(tank_.tank_count());
    /// They share some 30 MB, however many enemies there are.
    std::vector<Aimer> aimers_{tanks_, Aimer(tank_.field(), std::min<size_t>(16'384, 200'000 / tanks_))};
    TankId target_ = no_tank;
};

}  // namespace champion
