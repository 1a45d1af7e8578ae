// Stands still, and shoots down the bullets of a gun whose aim at a still tank can be told exactly.
#pragma once

#include <tankyard/bullet_shadow.hpp>
#include <tankyard/driving.hpp>

#include "situation.hpp"

namespace champion {

class Blocker {
public:
    explicit Blocker(Tank& tank) : tank_(tank) {}

    void start_round() {
        shots_.clear();
        home_.reset();
    }

    bool is_idle() const { return shots_.empty(); }

    /// Whether the bullet of this wave may yet be shot down.
    bool may_stop(const Wave& wave) const {
        return std::any_of(shots_.begin(), shots_.end(), [&](const Incoming& shot) {
            return shot.wave.turn() == wave.turn() && tank_.turn_number() < shot.due;
        });
    }

    /// `frames` has the enemy as the shooter, and `wave` was ordered on the turn before the last of them.
    void expect(const Wave& wave, std::span<const Frame> frames) {
        if (frames.size() < 4) return;
        const Frame& fired = frames[frames.size() - 2];
        const Frame& aimed = frames[frames.size() - 3];
        const Vec2 carried_on = aimed.shooter * 2 - frames[frames.size() - 4].shooter;
        const Vec2 target = aimed.target.position;
        shots_.push_back({wave,
                          {(target - aimed.shooter).heading(), (target - fired.shooter).heading(),
                           (target - carried_on).heading()}});
    }

    /// For each of the enemy's bullets that hits this tank or one of its bullets. Gives whether it was
    /// expected.
    bool learn(const Bullet& bullet) {
        const auto shot = std::find_if(shots_.begin(), shots_.end(), [&](const Incoming& candidate) {
            return candidate.wave.matches(bullet, tank_.turn_number());
        });
        if (shot == shots_.end()) return false;
        for (size_t rule = 0; rule < rule_count; ++rule) {
            if (abs((guess(*shot, rule) - bullet.heading).as_bearing()) < 2e-5_rad) credit_[rule] += 1;
        }
        for (size_t sight = 0; sight < sights; ++sight)
            offsets_[sight] = (bullet.heading - shot->head_on[sight]).as_bearing();
        shots_.erase(shot);
        return true;
    }

    /// Call it on every turn, before the others.
    void follow_shots() {
        const int now = tank_.turn_number();
        for (const Incoming& shot : shots_) {
            if (shot.answered && now == shot.due) credit_[shot.rule] -= 1;
        }
        std::erase_if(shots_,
                      [&](const Incoming& shot) { return shot.wave.has_passed(tank_.position(), now); });
    }

    /// For a turn on which something else drives.
    void leave() { home_.reset(); }

    /// Gives the orders for body and gun.
    void stand(const Scan& enemy) {
        if (!home_ && tank_.speed() == 0) home_ = tank_.position();
        const auto shot =
            std::find_if(shots_.begin(), shots_.end(), [](const Incoming& one) { return !one.answered; });
        const bool ready =
            home_ && tank_.gun_heat() <= tank_.gun_cooling() && tank_.turn_number() != fires_on_;
        if (ready && shot != shots_.end() && block(*shot)) return;
        tank_.turn_gun_to(enemy.direction);
        const double astray = home_ ? dot(*home_ - tank_.position(), along(tank_.heading())) : 0;
        const bool still = std::fabs(astray) < 1e-9;
        tank_.ahead(still ? 0 : astray);
        // Side on, so that a step leaves the line of fire, and so does a dodge.
        const Angle turn = go_along(tank_.heading(), enemy.direction + 90_deg, 0).turn;
        tank_.turn_right(still && (abs(turn) > 25_deg || tank_.turn_number() < 20) ? turn : 0_deg);
    }

private:
    /// The enemy aims from where it was, from where it fired, or from where it expected to.
    static constexpr size_t sights = 3;
    /// Each of those with no offset, and with the last offset seen.
    static constexpr size_t rule_count = 2 * sights;
    static constexpr double sidestep = 0.1;

    struct Incoming {
        Wave wave;
        std::array<Angle, sights> head_on;
        bool answered = false;
        size_t rule = 0;
        /// When it has got through, if it is still flying.
        int due = wave.turn() + 6;
    };

    Angle guess(const Incoming& shot, size_t rule) const {
        return shot.head_on[rule % sights] + (rule < sights ? 0_deg : offsets_[rule % sights]);
    }

    /// Gives false if it is better to wait a turn.
    bool block(Incoming& shot) {
        shot.rule = static_cast<size_t>(std::max_element(credit_.begin(), credit_.end()) - credit_.begin());
        const BulletPath bullet{shot.wave.origin(), guess(shot, shot.rule), shot.wave.power(),
                                shot.wave.turn()};
        // Always the same way round the enemy, since its gun may lead by the way that the tank last went.
        const double step =
            cross(along(tank_.heading()), tank_.position() - bullet.origin) > 0 ? sidestep : -sidestep;
        const Vec2 origin = tank_.position() + along(tank_.heading(), step);
        const int now = tank_.turn_number();
        std::optional<Block> best;
        double best_power = 0;
        for (const double power : {0.1, 0.15, 0.2, 0.3}) {
            if (best && (best->overlap > 7 || power > bullet.power / 2)) break;
            const auto option = blocking_aim({origin, power, 1}, now, bullet);
            if (!option || (best && option->overlap < best->overlap + 2)) continue;
            best = option;
            best_power = power;
        }
        if (!best || abs((best->direction - tank_.gun_heading()).as_bearing()) > rules::max_gun_turn)
            return false;
        const auto later = blocking_aim({origin, rules::min_power, 2}, now, bullet);
        if (now == bullet.turn + 1 && later && best->overlap < std::min(later->overlap, 4.0)) return false;

        drive(tank_, {0_deg, step});
        tank_.aim_and_fire(best->direction, best_power);
        fires_on_ = now + 1;
        const double gap = distance(origin, bullet.origin) - shot.wave.radius(fires_on_);
        const double closing = shot.wave.speed() + rules::bullet_speed(best_power);
        shot.due = fires_on_ + static_cast<int>(std::ceil(gap / closing + 1));
        return shot.answered = true;
    }

    Tank& tank_;
    int fires_on_ = 0;
    std::optional<Vec2> home_;
    std::vector<Incoming> shots_;
    std::array<double, rule_count> credit_{0.4, 0.3, 0.2};
    std::array<Angle, sights> offsets_{};
};

}  // namespace champion
