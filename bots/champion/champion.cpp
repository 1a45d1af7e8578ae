// The bot to beat. It surfs waves in a duel, drifts to the least risk in a melee, and aims with a learning
// gun. It starts each battle knowing nothing. docs/champion.md explains it.
#include <tankyard/bot.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

#include "aimer.hpp"
#include "drifter.hpp"
#include "surfer.hpp"

namespace champion {

class Champion : public Bot {
public:
    Champion() {
        set_colours({.body = 0xc9a227, .gun = 0x24272e, .radar = colours::white, .bullet = 0xffe27a});
        steady_gun();
    }

private:
    void on_round_start() override {
        threats_.start_round();
        drifter_.start_round();
        target_ = no_tank;
    }

    void on_scan(const Scan& scan) override {
        if (const Enemy* enemy = enemies_.find(scan.tank))
            aimer_for(*enemy).learn(enemy->scans(), position());
    }
    void on_hit_by_bullet(const HitByBullet& hit) override { threats_.learn(hit.bullet); }
    void on_bullet_hit_bullet(const Bullet&, const Bullet& other) override { threats_.learn(other); }

    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = choose_target();
        const bool duel = enemies_alive() == 1;
        threats_.update(duel ? enemy : nullptr);
        if (!enemy) return;

        if (duel) {
            surfer_.drive(*enemy, threats_.in_flight());
        } else {
            drifter_.drive();
        }
        shoot(*enemy);
        if (is_watched()) draw_waves();
    }

    /// The nearest, with a liking for the weak and for the one that the gun is on already.
    const Enemy* choose_target() {
        const Enemy* enemy = enemies_.least([this](const Enemy& candidate) {
            const double cost = distance_to(candidate.latest().position) + candidate.latest().energy;
            return candidate.id() == target_ ? 0.8 * cost : cost;
        });
        target_ = enemy ? enemy->id() : no_tank;
        return enemy;
    }

    void shoot(const Enemy& enemy) {
        const double power = power_against(enemy);
        // Aiming is the costly part, so it waits until the gun is nearly cool.
        if (gun_heat() > 3.01 * gun_cooling() || power >= energy()) {
            turn_gun_to(direction_to(enemy.latest().position));
            return;
        }
        Shot shot = next_shot(*this, power);
        shot.delay += enemy.age();
        const bool disabled = enemy.latest().energy == 0;
        aim_and_fire(disabled ? head_on_aim(shot, enemy.mover()).direction : aimer_for(enemy).aim(shot),
                     power);
        show("hit rate", aimer_for(enemy).hit_rate());
    }

    /// A shot pays for itself when one in three hits. Short of that, it is kept small when energy is short.
    double power_against(const Enemy& enemy) {
        const double range = distance_to(enemy.latest().position);
        const bool sure = range < 200 || aimer_for(enemy).hit_rate() > sure_rate_;
        const double wanted = sure ? rules::max_power : power_;
        const double affordable = energy() / (range < 200 ? 3 : 12);
        return rules::clamp_power(std::min({wanted, affordable, power_to_kill(enemy.latest().energy)}));
    }

    Aimer& aimer_for(const Enemy& enemy) { return aimers_[static_cast<size_t>(enemy.id())]; }

    /// Each wave, with a dot for each guess at its bullet: the bigger, the likelier.
    void draw_waves() const {
        for (const Threat& threat : threats_.in_flight()) {
            const Wave& wave = threat.wave;
            const double radius = wave.radius(turn_number());
            draw_circle(wave.origin(), radius, colours::cyan.faded(0.35));
            for (const Guess& guess : threat.guesses) {
                if (guess.weight < 0.01) continue;
                const Vec2 place = wave.origin() + along(wave.direction_of(guess.factor), radius);
                fill_circle(place, 2 + 6 * guess.weight, colours::red.faded(0.7));
            }
        }
    }

    const double power_ = parameter("power", 2, 0.1, 3);
    const double sure_rate_ = parameter("sure_rate", 0.35, 0, 1);
    Enemies enemies_{*this};
    Threats threats_{*this};
    Surfer surfer_{*this};
    Drifter drifter_{*this, enemies_};
    const size_t tanks_ = static_cast<size_t>(tank_count());
    /// They share some 30 MB, however many enemies there are.
    std::vector<Aimer> aimers_{tanks_, Aimer(field(), std::min<size_t>(16'384, 200'000 / tanks_))};
    TankId target_ = no_tank;
};

}  // namespace champion

TANKYARD_BOT(champion::Champion)
