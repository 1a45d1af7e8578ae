// The enemy's bullets in flight, as waves, and what has been learned of where it aims.
#pragma once

#include <tankyard/enemies.hpp>
#include <tankyard/neighbours.hpp>
#include <tankyard/parameter.hpp>
#include <tankyard/targeting.hpp>
#include <tankyard/wave.hpp>

#include "trail.hpp"

namespace champion {

/// One idea of where a bullet is.
struct Guess {
    double factor = 0;
    double weight = 0;
    /// How far off it may be, in guess factors.
    double spread = 0;
};

struct Threat {
    static constexpr size_t textbook_guns = 3;
    static constexpr size_t most_memories = 8;
    using Situation = std::array<double, 6>;

    Wave wave;
    TankId owner = no_tank;
    /// This tank's, when the enemy aimed.
    Situation situation{};
    /// Head-on, linear and circular, and then the hits remembered from like situations.
    std::array<Guess, textbook_guns + most_memories> guesses{};

    /// The likely damage to a tank that touches this range of the wave.
    double danger(FactorRange range) const {
        // A little chance is spread evenly, which favours being a small target.
        double chance = 0.05 * (range.high - range.low);
        for (const Guess& guess : guesses) {
            if (guess.weight == 0) continue;
            const auto share_below = [&guess](double factor) {
                const double off = factor - guess.factor;
                return off / (2 * std::sqrt(off * off + guess.spread * guess.spread));
            };
            chance += guess.weight * (share_below(range.high) - share_below(range.low));
        }
        return chance * rules::bullet_damage(wave.power());
    }
};

class Threats {
public:
    explicit Threats(const Tank& tank) : tank_(tank), styles_(static_cast<size_t>(tank.tank_count())) {}

    /// Soonest first.
    std::span<const Threat> in_flight() const { return threats_; }

    void start_round() {
        threats_.clear();
        own_.clear();
    }

    /// Call it on each turn, with the enemy in a duel.
    void update(const Enemy* enemy) {
        const int now = tank_.turn_number();
        const Vec2 here = tank_.position();
        own_.add({.position = here, .heading = tank_.heading(), .speed = tank_.speed(), .turn = now});
        if (enemy && enemy->shot() && enemy->shot()->turn == now - 1) add(*enemy);
        std::erase_if(threats_, [&](const Threat& threat) { return threat.wave.has_passed(here, now); });
        // No two compare equal, so every standard library sorts them alike.
        const auto rank = [&](const Wave& wave) { return std::pair(wave.turns_to(here, now), wave.turn()); };
        std::sort(threats_.begin(), threats_.end(),
                  [&](const Threat& a, const Threat& b) { return rank(a.wave) < rank(b.wave); });
    }

    /// For a bullet that hit this tank or one of its bullets: the only times that its heading is seen.
    void learn(const Bullet& bullet) {
        const auto threat = std::find_if(threats_.begin(), threats_.end(), [&](const Threat& candidate) {
            return candidate.owner == bullet.owner && candidate.wave.matches(bullet, tank_.turn_number());
        });
        if (threat == threats_.end()) return;
        Style& style = styles_[static_cast<size_t>(bullet.owner)];
        const double factor = threat->wave.factor_of(bullet.heading);
        style.hits.add(threat->situation, factor);
        double unexplained = 1;
        for (size_t gun = 0; gun < Threat::textbook_guns; ++gun) {
            const double miss = (factor - threat->guesses[gun].factor) / 0.05;
            const double fit = 1 / (1 + miss * miss);
            style.trust[gun] = style.trust[gun] * retention + fit;
            unexplained = std::min(unexplained, 1 - fit);
        }
        style.trust_in_memory = style.trust_in_memory * retention + unexplained;
        threats_.erase(threat);
    }

private:
    static constexpr double retention = 0.9;

    /// How one enemy aims.
    struct Style {
        std::array<double, Threat::textbook_guns> trust{1, 0.3, 0.3};
        double trust_in_memory = 0;
        Neighbours<std::tuple_size_v<Threat::Situation>, double> hits{500};
    };

    /// The shot was ordered a turn ago, with a gun that was turned on what the enemy saw a turn before that.
    void add(const Enemy& enemy) {
        const EnemyShot fired = *enemy.shot();
        const Mover me{own_[2].position, own_[2].heading, own_[2].speed, own_.turn_rate(2)};
        const Vec2 sight = me.position - enemy.scans()[2].position;
        spin_ = spin_about(fired.origin, me, spin_);
        Threat threat{{fired.origin, fired.power, fired.turn, sight.heading(), spin_}, enemy.id()};

        const Vec2 outward = along(sight.heading());
        const Vec2 onward = Vec2{outward.y, -outward.x} * sign_of(spin_);
        threat.situation = {dot(me.velocity(), onward) / 3,
                            dot(me.velocity(), outward) / 6,
                            (std::fabs(me.speed) - std::fabs(own_[3].speed)) / 3,
                            saturated(sight.length(), 300) * 3,
                            saturated(room(me.position, onward, tank_.field()), 200) * 2,
                            distance(me.position, own_[12].position) / 80};
        guess(threat, {fired.origin, fired.power, 1}, me);
        threats_.push_back(threat);
    }

    void guess(Threat& threat, const Shot& shot, const Mover& me) {
        Style& style = styles_[static_cast<size_t>(threat.owner)];
        const Mover straight{me.position, me.heading, me.speed};
        const double factors[] = {
            0, threat.wave.factor_of(circular_aim(shot, straight, tank_.field()).direction),
            threat.wave.factor_of(circular_aim(shot, me, tank_.field()).direction)};
        double total = style.trust_in_memory;
        for (const double trust : style.trust) total += trust * trust;
        for (size_t gun = 0; gun < Threat::textbook_guns; ++gun) {
            threat.guesses[gun] = {factors[gun], style.trust[gun] * style.trust[gun] / total,
                                   textbook_spread_};
        }

        const auto matches = style.hits.nearest(threat.situation, Threat::most_memories);
        const auto likeness = [](const auto& match) { return 1 / (0.1 + match.distance_squared); };
        double all_likeness = 0;
        for (const auto& match : matches) all_likeness += likeness(match);
        for (size_t index = 0; index < matches.size(); ++index) {
            const double share = likeness(matches[index]) / all_likeness;
            threat.guesses[Threat::textbook_guns + index] = {matches[index].value,
                                                             share * style.trust_in_memory / total, 0.1};
        }
    }

    const Tank& tank_;
    const double textbook_spread_ = parameter("spread", 0.04, 0.001, 1);
    std::vector<Style> styles_;
    std::vector<Threat> threats_;
    ScanHistory own_;
    Spin spin_ = Spin::clockwise;
};

}  // namespace champion
