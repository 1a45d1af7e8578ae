// Dodges bullets by surfing their waves, and aims by guess factors. The last two missions lead up to it.
#include <tankyard/bot.hpp>
#include <tankyard/bullet_shadow.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/factor_chances.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/neighbours.hpp>
#include <tankyard/orbiter.hpp>
#include <tankyard/radar.hpp>

using namespace tankyard;

using Memory = Neighbours<4, double>;

/// What is likely to decide where `target` goes next, or where a gun at `shooter` aims.
Memory::Features situation_of(Vec2 shooter, const Mover& target, double last_speed, Field field) {
    const Vec2 sight = target.position - shooter;
    const Vec2 ahead = target.position + target.velocity() * 20;
    return {std::fabs(cross(target.velocity(), along(sight.heading()))) / 4, sight.length() / 300,
            (std::fabs(target.speed) - std::fabs(last_speed)) / 2, distance(ahead, field.clamp(ahead)) / 80};
}

/// The guess factors that came of the `count` situations most like this one. With none, it is head-on.
FactorChances recall(Memory& memory, const Memory::Features& situation, size_t count) {
    FactorChances chances;
    chances.add(0, 0.5);
    for (const auto& match : memory.nearest(situation, count))
        chances.add(match.value, 1 / (0.1 + match.distance_squared));
    return chances.blurred(0.1);
}

/// A bullet that the enemy has fired.
struct Threat {
    Wave wave;
    FactorChances danger;
    Memory::Features situation;
};

/// A bullet that this tank might have fired.
struct Probe {
    Wave wave;
    Memory::Features situation;
};

class Surfer : public Bot {
public:
    Surfer() { set_colours({.body = 0x1f8fb3, .gun = colours::white, .bullet = 0x9fe8ff}); }

private:
    void on_round_start() override {
        own_.clear();
        threats_.clear();
        probes_.clear();
        bullets_.clear();
    }

    void on_turn() override {
        sweep_radar(*this, enemies_);
        own_.add({.position = position(), .heading = heading(), .speed = speed(), .turn = turn_number()});
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;
        watch_for_shots(*enemy);
        move(enemy->latest().position);
        const double thrift = energy() / (enemy->latest().distance < 200 ? 3 : 40);
        const double power = std::min({1.9, thrift, power_to_kill(enemy->latest().energy)});
        shoot(*enemy, rules::clamp_power(power));
    }

    void watch_for_shots(const Enemy& enemy) {
        const auto gone = [&](const Threat& old) { return old.wave.has_passed(position(), turn_number()); };
        std::erase_if(threats_, gone);
        const auto shot = enemy.shot();
        if (!shot) return;
        // It fired a turn ago, and turned its gun on what it saw a turn before that.
        const Vec2 shooter = enemy.scans()[2].position;
        const Mover me = mover_of(own_[2]);
        const Wave wave(shot->origin, shot->power, shot->turn, (me.position - shooter).heading(),
                        spin_about(shooter, me, spin_));
        const Memory::Features situation = situation_of(shooter, me, own_[3].speed, field());
        threats_.push_back({wave, recall(hits_, situation, 15), situation});
        for (const BulletPath& bullet : bullets_) shade(threats_.back(), bullet);
    }

    void on_hit_by_bullet(const HitByBullet& hit) override { learn(hit.bullet); }
    void on_bullet_hit_bullet(const Bullet&, const Bullet& other) override { learn(other); }

    void learn(const Bullet& bullet) {
        std::erase_if(threats_, [&](const Threat& threat) {
            if (!threat.wave.matches(bullet, turn_number())) return false;
            hits_.add(threat.situation, threat.wave.factor_of(bullet.heading));
            return true;
        });
    }

    void on_fired(const Bullet& bullet) override {
        bullets_.push_back({own_.latest().position, bullet.heading, bullet.power, turn_number() - 1});
        if (bullets_.size() > 4) bullets_.erase(bullets_.begin());
        for (Threat& threat : threats_) shade(threat, bullets_.back());
    }

    void shade(Threat& threat, const BulletPath& bullet) const {
        FactorChances shade;
        for_each_shadow(threat.wave, bullet, field(),
                        [&](Shadow shadow) { shade.raise(shadow.range, shadow.chance); });
        for (size_t bin = 0; bin < FactorChances::bins; ++bin)
            threat.danger[bin] *= std::max(0.0F, 1 - shade[bin]);
    }

    /// Round the enemy, leaning outwards until it is 500 away.
    void move(Vec2 enemy) {
        const Orbiter now = Orbiter::from(mover_of(*this));
        const double lean = 1 - distance_to(enemy) / 500;
        OrbitOrder best{spin_, false, lean};
        double least = danger_of(now, turn_number(), best, enemy, 0);
        for (const OrbitOrder order : {OrbitOrder{-spin_, false, lean}, OrbitOrder{spin_, true, lean}}) {
            const double danger = danger_of(now, turn_number(), order, enemy, 0);
            if (danger >= least) continue;
            least = danger;
            best = order;
        }
        spin_ = best.spin;
        drive(*this, now.move(now.course(enemy, best, field()), best.brake));
    }

    /// Of holding `order` until a wave has passed, and then doing the best for the wave after.
    double danger_of(Orbiter tank, int turn, OrbitOrder order, Vec2 enemy, size_t index) const {
        if (index >= threats_.size() || index >= 2) return 0;
        const Threat& threat = threats_[index];
        std::optional<FactorRange> touched;
        for (; !threat.wave.has_passed(tank.position, turn); ++turn) {
            widen(touched, threat.wave.crossing(tank.position, turn));
            tank.advance(tank.course(enemy, order, field()), order.brake, field());
        }
        const auto then = [&](Spin spin, bool brake) {
            return danger_of(tank, turn, {spin, brake, order.lean}, enemy, index + 1);
        };
        const double later =
            std::min({then(order.spin, false), then(-order.spin, false), then(order.spin, true)});
        return (touched ? threat.danger.within(*touched) : 0) + later / 2;
    }

    void shoot(const Enemy& enemy, double power) {
        const Mover target = enemy.mover();
        std::erase_if(probes_, [&](const Probe& probe) {
            if (probe.wave.turns_to(target.position, turn_number()) > 1) return false;
            visits_.add(probe.situation, probe.wave.factor_of(target.position));
            return true;
        });
        const Vec2 origin = next_shot(*this, power).origin;
        enemy_spin_ = spin_about(origin, target, enemy_spin_);
        const Wave wave(origin, power, turn_number() + 1, (target.position - origin).heading(), enemy_spin_);
        probes_.push_back({wave, situation_of(origin, target, enemy.scans()[1].speed, field())});
        if (gun_heat() > 3 * gun_cooling() || enemy.latest().energy == 0) {
            shoot_head_on(*this, target, power);
            return;
        }
        aim_and_fire(wave.direction_of(recall(visits_, probes_.back().situation, 60).peak()), power);
    }

    Enemies enemies_{*this};
    Spin spin_ = Spin::clockwise;
    ScanHistory own_;
    std::vector<Threat> threats_;
    /// The guess factors of the enemy's bullets.
    Memory hits_;
    Spin enemy_spin_ = Spin::clockwise;
    std::vector<Probe> probes_;
    /// The guess factors at which the enemy met the probes.
    Memory visits_;
    /// This tank's latest.
    std::vector<BulletPath> bullets_;
};

TANKYARD_BOT(Surfer)
