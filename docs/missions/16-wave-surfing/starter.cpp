// Mission 16: learn where the enemy aims, and be somewhere else.
#include <tankyard/bot.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/factor_chances.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/orbiter.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

class WaveRider : public Bot {
    // A bullet that the enemy has fired.
    struct Threat {
        Wave wave;
        int pace;              // This tank's speed when it was aimed at: 0 is slow, and 2 is fast.
        FactorChances danger;  // The hits at that pace so far, each spread out a little.
    };

    Enemies enemies{*this};
    ScanHistory own;
    std::vector<Threat> threats;
    FactorChances hits[3];  // By pace: the guess factors of the enemy's bullets.
    Spin spin = Spin::clockwise;

    void on_round_start() override { threats.clear(); }

    void on_turn() override {
        sweep_radar(*this, enemies);
        own.add({.position = position(), .heading = heading(), .speed = speed(), .turn = turn_number()});
        const Enemy* enemy = enemies.nearest();
        if (!enemy) return;
        watch_for_shots(*enemy);
        surf(enemy->latest().position);
        if (energy() > 10) shoot_circular(*this, enemy->mover(), 1.5);
    }

    void watch_for_shots(const Enemy& enemy) {
        std::erase_if(threats,
                      [&](const Threat& old) { return old.wave.has_passed(position(), turn_number()); });
        for (const Threat& threat : threats)
            draw_circle(threat.wave.origin(), threat.wave.radius(turn_number()), colours::red.faded(0.5));
        const auto shot = enemy.shot();
        if (!shot) return;
        // It fired a turn ago, and turned its gun on what it saw a turn before that.
        const Vec2 shooter = enemy.scans()[2].position;
        const Mover me = mover_of(own[2]);
        const Angle head_on = (me.position - shooter).heading();
        const Wave wave(shot->origin, shot->power, shot->turn, head_on, spin_about(shooter, me, spin));
        const int pace = static_cast<int>(std::fabs(me.speed) / 3);
        threats.push_back({wave, pace, hits[pace].blurred(0.15)});
    }

    // Takes the safest of three orders: go on, turn back, and brake.
    void surf(Vec2 enemy) {
        const double lean = 1 - distance_to(enemy) / 500;
        OrbitOrder best{spin, false, lean};
        for (const OrbitOrder order : {OrbitOrder{-spin, false, lean}, OrbitOrder{spin, true, lean}}) {
            if (!threats.empty() && danger_of(order, enemy) < danger_of(best, enemy)) best = order;
        }
        spin = best.spin;
        const Orbiter now = Orbiter::from(mover_of(*this));
        drive(*this, now.move(now.course(enemy, best, field()), best.brake));
    }

    // Of holding `order` until the oldest wave arrives.
    double danger_of(OrbitOrder order, Vec2 enemy) {
        const Threat& threat = threats.front();
        Orbiter tank = Orbiter::from(mover_of(*this));
        // TODO: repeat this step until the wave reaches `tank`. Then give the danger near there.
        tank.advance(tank.course(enemy, order, field()), order.brake, field());
        return threat.danger.total();
    }

    void on_hit_by_bullet(const HitByBullet& hit) override {
        for (const Threat& threat : threats) {
            if (!threat.wave.matches(hit.bullet, turn_number())) continue;
            // TODO: add this bullet's guess factor to hits[threat.pace].
            log("hit on the wave of turn ", threat.wave.turn());
        }
    }
};

TANKYARD_BOT(WaveRider)
