// Many guns fire at a tank that stands still along a line that can be told exactly. Against those the
// champion stands, and shoots each bullet down with a cheaper one until the enemy has no energy left. The two
// meet half way, so when one gets through there is still time to dodge it.
#pragma once

#include <tankyard/bullet_shadow.hpp>
#include <tankyard/driving.hpp>
#include <tankyard/parameter.hpp>

#include "forecaster.hpp"

namespace champion {

class Shield {
public:
    explicit Shield(Tank& tank) : tank_(tank) {}

    /// Gives whether it will be tried in this round.
    bool start_round(bool allowed) {
        shots_.clear();
        home_.reset();
        quiet_since_ = static_cast<int>(rules::start_gun_heat / tank_.gun_cooling());
        blocks_ = 0;
        raised_ = false;
        return wanted_ = allowed && enabled_ && flops_ < most_flops;
    }

    bool is_raised() const { return raised_; }

    /// `frames` has the enemy as the shooter, and `wave` was ordered on the turn before the last of them.
    void expect(const Wave& wave, std::span<const Frame> frames) {
        quiet_since_ = wave.turn();
        if (!raised_ || frames.size() < 4) return;
        const Frame& fired = frames[frames.size() - 2];
        const Frame& aimed = frames[frames.size() - 3];
        const Vec2 carried_on = aimed.shooter * 2 - frames[frames.size() - 4].shooter;
        const Vec2 target = aimed.target.position;
        shots_.push_back({wave,
                          {(target - aimed.shooter).heading(), (target - fired.shooter).heading(),
                           (target - carried_on).heading()}});
    }

    /// For each of the enemy's bullets that hits this tank or one of its bullets.
    void learn(const Bullet& bullet, bool hurt) {
        const auto shot = std::find_if(shots_.begin(), shots_.end(), [&](const Incoming& candidate) {
            return candidate.wave.matches(bullet, tank_.turn_number());
        });
        if (shot == shots_.end()) return;
        for (size_t rule = 0; rule < rule_count; ++rule) {
            if (abs((guess(*shot, rule) - bullet.heading).as_bearing()) < 2e-5_rad) credit_[rule] += 1;
        }
        for (size_t sight = 0; sight < sights; ++sight)
            offsets_[sight] = (bullet.heading - shot->head_on[sight]).as_bearing();
        shots_.erase(shot);
        if (hurt && raised_) fail();
        if (!hurt && ++blocks_ == 10) flops_ = 0;
        proven_ = proven_ || blocks_ >= 10;
    }

    /// Gives the orders for body and gun; or false, if the champion must fight. `calm` is whether no shot is
    /// on its way.
    bool hold(const Scan& enemy, bool calm) {
        const int now = tank_.turn_number();
        std::erase_if(shots_,
                      [&](const Incoming& shot) { return shot.wave.has_passed(tank_.position(), now); });
        const auto leak = std::find_if(shots_.begin(), shots_.end(),
                                       [now](const Incoming& shot) { return now >= shot.due; });
        if (raised_ && leak != shots_.end()) {
            credit_[leak->rule] -= 1;
            fail();
        }
        const bool idle = shots_.empty() && (enemy.energy == 0 || now - quiet_since_ > 60);
        const bool losing = tank_.energy() < std::min(enemy.energy, 30.0);
        if (wanted_ && (idle || losing)) fail();
        // From close by there is no time to dodge, and from closer none to block.
        const bool charging = dot(enemy.velocity(), along(enemy.direction)) < -7;
        const double nearest = !proven_ ? trial_range_ : charging ? 200 : 110;
        raised_ = wanted_ && (raised_ ? enemy.distance > nearest : calm && enemy.distance > nearest + 40);
        if (!raised_) home_.reset();
        if (raised_) stand(enemy);
        return raised_;
    }

private:
    /// The enemy aims from where it was, from where it fired, or from where it expected to.
    static constexpr size_t sights = 3;
    /// Each of those with no offset, and with the last offset seen.
    static constexpr size_t rule_count = 2 * sights;
    /// It is given up after this many rounds in a row in which it failed early.
    static constexpr int most_flops = 3;
    static constexpr double sidestep = 0.1;

    struct Incoming {
        Wave wave;
        std::array<Angle, sights> head_on;
        bool answered = false;
        size_t rule = 0;
        /// When it has got through, if it is still flying.
        int due = wave.turn() + 6;
    };

    void fail() {
        flops_ += blocks_ < 10 ? 1 : 0;
        wanted_ = raised_ = false;
    }

    Angle guess(const Incoming& shot, size_t rule) const {
        return shot.head_on[rule % sights] + (rule < sights ? 0_deg : offsets_[rule % sights]);
    }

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
        shot.due =
            fires_on_ +
            static_cast<int>(std::ceil(gap / (shot.wave.speed() + rules::bullet_speed(best_power)) + late_));
        return shot.answered = true;
    }

    Tank& tank_;
    const bool enabled_ = parameter("shield", true);
    const double trial_range_ = parameter("trial_range", 240.0, 0, 1000);
    const double late_ = parameter("late", 1.0, 0, 100);
    /// In this round.
    bool wanted_ = false;
    bool raised_ = false;
    int blocks_ = 0;
    int fires_on_ = 0;
    int quiet_since_ = 0;
    std::optional<Vec2> home_;
    std::vector<Incoming> shots_;

    std::array<double, rule_count> credit_{0.4, 0.3, 0.2};
    std::array<Angle, sights> offsets_{};
    int flops_ = 0;
    bool proven_ = false;
};

}  // namespace champion
