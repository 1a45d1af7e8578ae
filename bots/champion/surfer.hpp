// Movement in a duel. Each turn it plays a few manoeuvres forward with the referee's own code, through the
// next wave and then the one after, and begins the pair that risks least.
#pragma once

#include <tankyard/driving.hpp>

#include "threats.hpp"

namespace champion {

class Surfer {
public:
    explicit Surfer(Tank& tank) : tank_(tank) {}

    void drive(const Enemy& enemy, std::span<const Threat> threats) {
        threats_ = threats.first(std::min(threats.size(), most_waves));
        const Future now{tank_.motion(), enemy.mover(), tank_.turn_number()};
        note_charging(now);
        const size_t choices =
            tank_.distance_to(now.enemy.position) < close_range_ ? manoeuvres.size() : usual_choices;

        // The last choice goes first: it is likely to be best again, and then it cuts the others short.
        double least = std::numeric_limits<double>::infinity();
        const size_t last_choice = choice_;
        for (size_t offset = 0; offset < choices; ++offset) {
            const size_t choice = (last_choice + offset) % choices;
            const double risk = least_risk(now, manoeuvres[choice], least);
            if (risk >= least) continue;
            least = risk;
            choice_ = choice;
        }
        if (!manoeuvres[choice_].stop) spin_ = manoeuvres[choice_].spin;
        tankyard::drive(tank_, move_for(now, manoeuvres[choice_]));
    }

private:
    struct Manoeuvre {
        Spin spin;
        /// Away from the enemy, on top of what keeps the range.
        Angle lean;
        bool stop;
    };

    static constexpr size_t most_waves = 3;
    static constexpr size_t usual_choices = 3;
    static constexpr std::array<Manoeuvre, 7> manoeuvres{{{Spin::clockwise, 0_deg, false},
                                                          {Spin::anticlockwise, 0_deg, false},
                                                          {Spin::clockwise, 0_deg, true},
                                                          {Spin::clockwise, 40_deg, false},
                                                          {Spin::anticlockwise, 40_deg, false},
                                                          {Spin::clockwise, -35_deg, false},
                                                          {Spin::anticlockwise, -35_deg, false}}};

    struct Future {
        Motion me;
        Mover enemy;
        int turn;
        /// From being near the enemy.
        double crowding = 0;
        std::array<std::optional<FactorRange>, most_waves> touched{};
    };

    void note_charging(const Future& now) {
        const Vec2 towards = now.me.position - now.enemy.position;
        const double closing = dot(now.enemy.velocity(), towards) / std::max(towards.length(), 1.0);
        charge_ += (closing - charge_) * 0.005;
    }

    /// Of `first` and the best manoeuvre to follow it. Any answer from `limit` up only means "no better".
    double least_risk(Future future, const Manoeuvre& first, double limit) const {
        play(future, first, 1, tank_.turn_number() + (threats_.empty() ? horizon_ / 2 : 1));
        if (risk_of(future) >= limit) return limit;
        for (size_t choice = 0; choice < manoeuvres.size(); ++choice) {
            // Only the usual manoeuvres may follow, or more of the same.
            if (choice >= usual_choices && &manoeuvres[choice] != &first) continue;
            Future further = future;
            play(further, manoeuvres[choice], 2, tank_.turn_number() + horizon_);
            limit = std::min(limit, risk_of(further));
        }
        return limit;
    }

    /// Plays on until `turn`, and until the first `waves` waves have passed.
    void play(Future& future, const Manoeuvre& manoeuvre, size_t waves, int turn) const {
        const auto is_coming = [&future](const Threat& threat) {
            return !threat.wave.has_passed(future.me.position, future.turn);
        };
        const auto awaited = threats_.first(std::min(waves, threats_.size()));
        while (future.turn < turn || std::any_of(awaited.begin(), awaited.end(), is_coming)) {
            step(future, move_for(future, manoeuvre));
        }
    }

    void step(Future& future, Move move) const {
        for (size_t index = 0; index < threats_.size(); ++index) {
            widen(future.touched[index], threats_[index].wave.crossing(future.me.position, future.turn));
        }
        future.me.turn_remaining = move.turn;
        future.me.distance_remaining = move.distance;
        advance(future.me, tank_.field());
        if (++future.turn > tank_.turn_number() + horizon_) return;
        move_enemy(future);
        const double squared = (future.enemy.position - future.me.position).length_squared();
        future.crowding += crowding_ * 1e4 / std::max(squared, 1600.0) / horizon_;
    }

    /// An enemy that has been charging is expected to go on doing so.
    void move_enemy(Future& future) const {
        Mover& enemy = future.enemy;
        if (charge_ > charge_limit_ && enemy.speed >= 0) {
            const Angle turn = lead_pursuit(enemy, {future.me.position, future.me.heading, future.me.speed});
            enemy.turn_rate = limited(turn, rules::body_turn_rate(enemy.speed));
            enemy.speed = std::min(enemy.speed + rules::acceleration, rules::max_speed);
        }
        enemy = predicted(enemy, tank_.field(), 1);
    }

    double risk_of(const Future& future) const {
        double risk = future.crowding;
        double weight = 1;
        for (size_t index = 0; index < threats_.size(); ++index, weight *= later_wave_) {
            if (future.touched[index]) risk += weight * threats_[index].danger(*future.touched[index]);
        }
        return risk;
    }

    Move move_for(const Future& future, const Manoeuvre& manoeuvre) const {
        const Vec2 here = future.me.position;
        const Spin spin = manoeuvre.stop ? spin_ : manoeuvre.spin;
        const Angle wanted =
            orbit(here, future.enemy.position, range_, spin, lean_) - manoeuvre.lean * sign_of(spin);
        const Angle direction = wall_smoothed(here, wanted, spin, tank_.field(), reach_);
        const Move move = go_along(future.me.heading, direction, manoeuvre.stop ? 0 : cruising_distance);
        return short_of_walls(future.me, move, tank_.field());
    }

    Tank& tank_;
    const double range_ = parameter("range", 500.0, 100, 1000);
    const double close_range_ = parameter("close_range", 170.0, 0, 2000);
    const Angle lean_ = parameter("lean", 35_deg, 0_deg, 90_deg);
    const double reach_ = parameter("reach", 130.0, 50, 300);
    const int horizon_ = parameter("horizon", 22, 2, 100);
    const double crowding_ = parameter("crowding", 8.0, 0, 1000);
    const double later_wave_ = parameter("later_wave", 0.7, 0, 1);
    const double charge_limit_ = parameter("charge", 3.0, 0, 9);

    std::span<const Threat> threats_;
    size_t choice_ = 0;
    Spin spin_ = Spin::clockwise;
    /// The enemy's long-run speed towards this tank.
    double charge_ = 0;
};

}  // namespace champion
