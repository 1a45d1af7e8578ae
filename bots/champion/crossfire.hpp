// The bullets of a melee that may be meant for the champion. The radar is too busy to time a shot exactly, so
// each is only a rough guess: head-on, or leading the champion's course.
#pragma once

#include <tankyard/driving.hpp>
#include <tankyard/enemies.hpp>
#include <tankyard/orbiter.hpp>
#include <tankyard/targeting.hpp>

namespace champion {

using namespace tankyard;

class Crossfire {
public:
    Crossfire(const Tank& tank, const Enemies& enemies)
        : tank_(tank), enemies_(enemies), habits_(static_cast<size_t>(tank.tank_count())) {}

    void start_round() {
        shots_.clear();
        own_.clear();
        for (Habit& habit : habits_) habit.cool_from = habit.cool_by = 0;
    }

    /// Call it on each turn.
    void update() {
        const int now = tank_.turn_number();
        own_.add(
            {.position = tank_.position(), .heading = tank_.heading(), .speed = tank_.speed(), .turn = now});
        std::erase_if(shots_,
                      [&](const Guess& shot) { return shot.wave.has_passed(tank_.position(), now - 4); });
        for (const Enemy& enemy : enemies_) {
            if (enemy.shot() && shots_.size() < most_shots) add(enemy);
        }
    }

    /// For a bullet that has hit the champion.
    void learn(const Bullet& bullet) {
        const auto shot = std::find_if(shots_.begin(), shots_.end(), [&](const Guess& candidate) {
            return candidate.owner == bullet.owner &&
                   std::fabs(candidate.wave.turns_to(bullet.position, tank_.turn_number())) < 6;
        });
        if (shot == shots_.end()) return;
        const Vec2 way = along(bullet.heading);
        const double lean = std::fabs(cross(way, shot->head_on)) - std::fabs(cross(way, shot->leading));
        double& leading = habits_[static_cast<size_t>(bullet.owner)].leading;
        if (std::fabs(lean) > 0.05) leading += ((lean > 0 ? 0.9 : 0.1) - leading) / 6;
        shots_.erase(shot);
    }

    /// The damage to expect on the way to `goal`.
    double damage_on_way_to(Vec2 goal) const {
        if (shots_.empty()) return 0;
        std::array<Vec2, 40> path;
        Orbiter tank = Orbiter::from(mover_of(tank_));
        for (Vec2& place : path) {
            place = tank.position;
            const Vec2 way = goal - place;
            const double left = way.length();
            if (left > 10) tank.advance(way / left, false, tank_.field());
        }
        double damage = 0;
        for (const Guess& shot : shots_) {
            const auto turns_to = [&](Vec2 place) { return shot.wave.turns_to(place, tank_.turn_number()); };
            const auto place_in = [&](double turns) {
                return path[static_cast<size_t>(std::clamp(turns - 1, 0.0, 39.0))];
            };
            const double first_guess = turns_to(path[0]);
            if (first_guess < 0) continue;
            const Vec2 sight = place_in(turns_to(place_in(first_guess))) - shot.wave.origin();
            const auto chance = [&sight](Vec2 way) {
                const double off = cross(way, sight) / 40;
                return 1 / (1 + off * off * off * off);
            };
            const double leading = habits_[static_cast<size_t>(shot.owner)].leading;
            damage += shot.damage * ((1 - leading) * chance(shot.head_on) + leading * chance(shot.leading));
        }
        return damage;
    }

private:
    static constexpr size_t most_shots = 40;

    struct Guess {
        Wave wave;
        TankId owner;
        /// Unit vectors.
        Vec2 head_on;
        Vec2 leading;
        /// Lessened by the doubt that it is meant for the champion.
        double damage;
    };

    struct Habit {
        /// The share of its shots that lead their target.
        double leading = 0.4;
        /// The first and last turns on which its gun may next be cool.
        int cool_from = 0;
        int cool_by = 0;
    };

    /// A shot was ordered between two scans. Most bots fire as soon as they can, which narrows that down.
    int turn_of(const EnemyShot& shot, Habit& habit) const {
        int first = shot.turn;
        int last = tank_.turn_number() - 1;
        if (habit.cool_from <= last && habit.cool_by + 1 >= first) {
            first = std::max(first, habit.cool_from);
            last = std::min(last, habit.cool_by + 1);
        }
        const auto cooling = static_cast<int>(
            std::min(std::ceil(rules::gun_heat(shot.power) / tank_.gun_cooling() - 1e-6), 1e6));
        habit.cool_from = first + cooling;
        habit.cool_by = last + cooling;
        return (first + last) / 2;
    }

    void add(const Enemy& enemy) {
        const EnemyShot shot = *enemy.shot();
        const int now = tank_.turn_number();
        const int age = now - turn_of(shot, habits_[static_cast<size_t>(enemy.id())]);
        const Vec2 seen = enemy.latest().position;
        const Vec2 origin = seen + (shot.origin - seen) * age / std::max(now - shot.turn, 1);
        const Mover me = mover_of(own_[static_cast<size_t>(age) + 1]);
        const double range = distance(origin, me.position);
        // Most bots shoot at whoever is nearest.
        double interest = 1;
        for (const Enemy& other : enemies_) {
            if (&other == &enemy) continue;
            const double ratio = range / std::max(distance(origin, other.latest().position), 1.0);
            interest += ratio * ratio * ratio * ratio;
        }
        if (interest > 20) return;
        const Angle head_on = (me.position - origin).heading();
        const Angle leading = circular_aim({origin, shot.power, 1}, me, tank_.field()).direction;
        shots_.push_back({{origin, shot.power, now - age, head_on, Spin::clockwise},
                          enemy.id(),
                          along(head_on),
                          along(leading),
                          rules::bullet_damage(shot.power) / interest});
    }

    const Tank& tank_;
    const Enemies& enemies_;
    std::vector<Habit> habits_;
    std::vector<Guess> shots_;
    ScanHistory own_;
};

}  // namespace champion
