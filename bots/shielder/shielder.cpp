// Stands still and shoots the enemy's bullets down with cheaper ones, until the enemy has no energy left.
// It works against a gun that aims exactly at a still target. A little noise in the aim defeats it.
#include <tankyard/bot.hpp>
#include <tankyard/bullet_shadow.hpp>
#include <tankyard/gunnery.hpp>
#include <tankyard/radar.hpp>

#include <algorithm>
#include <array>
#include <vector>

using namespace tankyard;

class Shielder : public Bot {
public:
    Shielder() {
        set_colours({.body = 0x5b7c99, .gun = colours::white, .bullet = 0xcfe8ff});
        steady_gun();
    }

private:
    /// A shot, and its heading by each usual way to aim: from where the enemy was, from where it fired, and
    /// from where it expected to.
    struct Incoming {
        EnemyShot shot;
        std::array<Angle, 3> guesses;
    };

    void on_round_start() override {
        home_ = position();
        shots_.clear();
        unanswered_ = false;
    }

    void on_hit_by_bullet(const HitByBullet& hit) override { learn(hit.bullet); }
    void on_bullet_hit_bullet(const Bullet&, const Bullet& other) override { learn(other); }

    void on_turn() override {
        sweep_radar(*this, enemies_);
        const Enemy* enemy = enemies_.nearest();
        if (!enemy) return;
        const Scan& scan = enemy->latest();
        if (const auto shot = enemy->shot()) {
            // Its gun turned a turn before it fired.
            const Vec2 was = enemy->scans()[2].position;
            const Vec2 expected = was * 2 - enemy->scans()[3].position;
            const auto from = [this](Vec2 place) { return (home_ - place).heading(); };
            shots_.push_back({*shot, {from(was), from(shot->origin), from(expected)}});
            unanswered_ = true;
        }
        const bool too_close = scan.distance < 100;
        if (unanswered_ && !too_close && block(shots_.back())) return;

        ahead(dot(home_ - position(), along(heading())));
        // Side on, so that a step leaves the line of fire.
        const bool home = distance_to(home_) < 1e-9;
        turn_right(home ? go_along(heading(), scan.direction + 90_deg, 0).turn : 0_deg);
        turn_gun_to(scan.direction);
        const bool holds_fire = turn_number() - (shots_.empty() ? 0 : shots_.back().shot.turn) > 100;
        if (too_close || scan.energy == 0 || (holds_fire && energy() > 5))
            shoot_circular(*this, enemy->mover(), power_to_kill(scan.energy));
    }

    /// Gives false if it must wait.
    bool block(const Incoming& incoming) {
        if (gun_heat() > gun_cooling()) return false;
        const auto best = std::max_element(times_right_.begin(), times_right_.end()) - times_right_.begin();
        const Angle guess = incoming.guesses[static_cast<size_t>(best)];
        const BulletPath bullet{incoming.shot.origin, guess, incoming.shot.power, incoming.shot.turn};
        // Bullets on one line are parallel, and pass through each other.
        ahead(0.1);
        turn_right(0_deg);
        const auto block = blocking_aim(next_shot(*this, rules::min_power), turn_number(), bullet);
        if (block) aim_and_fire(block->direction, rules::min_power);
        unanswered_ = false;
        return true;
    }

    void learn(const Bullet& bullet) {
        for (const Incoming& incoming : shots_) {
            for (size_t way = 0; way < times_right_.size(); ++way) {
                if (abs((incoming.guesses[way] - bullet.heading).as_bearing()) < 1e-6_rad)
                    ++times_right_[way];
            }
        }
    }

    Enemies enemies_{*this};
    Vec2 home_;
    /// This round's.
    std::vector<Incoming> shots_;
    bool unanswered_ = false;
    std::array<int, 3> times_right_{};
};

TANKYARD_BOT(Shielder)
