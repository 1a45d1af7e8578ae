// A target as a gun sees it, in numbers by which like moments can be found.
#pragma once

#include <tankyard/orbiter.hpp>
#include <tankyard/targeting.hpp>

#include <span>

#include "trail.hpp"

namespace champion {

/// Each is about 1 at its greatest. "Onward" is the way that the target is going round the shooter.
enum Feature : size_t {
    sideways_speed,
    outward_speed,
    plain_speed,
    acceleration,
    swerve,
    gear,
    range,
    flight,
    shot_power,
    reach_onward,
    reach_back,
    room_ahead,
    room_behind,
    room_onward,
    room_back,
    since_reversal,
    since_speed_change,
    since_braking,
    moved_in_4,
    moved_in_10,
    moved_in_20,
    moved_in_40,
    turns_from_a_shot,
    factor_on_next_wave,
    turns_to_next_wave,
    factor_on_last_wave,
    feature_count
};

struct Situation {
    std::array<float, feature_count> features{};
    /// How far the target can get each way. It always holds 0.
    FactorRange reach{-1, 1};

    double share_of_reach(double factor) const { return factor / (factor < 0 ? -reach.low : reach.high); }
    double factor_at(double share) const { return share * (share < 0 ? -reach.low : reach.high); }
};

/// The two tanks on one turn.
struct Frame {
    Vec2 shooter;
    Mover target;
    Spin spin = Spin::clockwise;
    /// 1 if it last went forwards, and -1 if backwards.
    double gear = 1;
    int since_reversal = 0;
    int since_speed_change = 0;
    int since_braking = 0;
    /// Of the real shots that reach the target next and reached it last. Clockwise is positive.
    double factor_on_next_wave = 0;
    double turns_to_next_wave = 30;
    double factor_on_last_wave = 0;

    Frame next(Vec2 new_shooter, const Mover& moved) const {
        Frame frame{new_shooter, moved, spin_about(new_shooter, moved, spin)};
        frame.target.turn_rate = (moved.heading - target.heading).as_bearing();
        frame.gear = std::fabs(moved.speed) < 1e-6 ? gear : moved.speed > 0 ? 1 : -1;
        frame.since_reversal = frame.spin == spin ? since_reversal + 1 : 0;
        frame.since_speed_change = std::fabs(moved.speed - target.speed) < 0.01 ? since_speed_change + 1 : 0;
        frame.since_braking = std::fabs(moved.speed) > std::fabs(target.speed) - 0.01 ? since_braking + 1 : 0;
        frame.factor_on_last_wave = factor_on_last_wave;
        return frame;
    }
};

/// For a wave that was aimed on the last of `frames`, and ordered a turn later.
inline Situation describe(std::span<const Frame> frames, const Wave& wave, Field field) {
    const auto before = [&](size_t turns) -> const Mover& {
        return frames[frames.size() - 1 - std::min(turns, frames.size() - 1)].target;
    };
    const Frame& now = frames.back();
    const Mover& target = now.target;
    const double sense = sign_of(now.spin);
    const double apart = std::max(distance(now.shooter, target.position), 1.0);
    const double turns = apart / wave.speed();
    const Vec2 outward = (target.position - now.shooter) / apart;
    const Vec2 onward = Vec2{outward.y, -outward.x} * sense;
    const Vec2 ahead = along(target.heading, now.gear);
    const FactorRange reach = reachable_factors(wave, target, wave.turn() - 1, field);

    Situation situation{.reach = {std::min(reach.low, -0.1), std::max(reach.high, 0.1)}};
    const auto set = [&situation](Feature feature, double value) {
        situation.features[feature] = static_cast<float>(value);
    };
    const auto free_to = [&](Vec2 way) {
        return std::min(room(target.position, way, field) / (8 * turns), 1.3);
    };
    const auto moved_in = [&](size_t span) {
        return dot(target.position - before(span).position, onward) / (8 * static_cast<double>(span));
    };
    set(sideways_speed, dot(ahead, onward) * std::fabs(target.speed) / 8);
    set(outward_speed, dot(ahead, outward) * std::fabs(target.speed) / 8);
    set(plain_speed, std::fabs(target.speed) / 8);
    set(acceleration, std::clamp((target.speed - before(1).speed) * now.gear, -2.0, 1.0) / 2);
    set(swerve, target.turn_rate / rules::max_body_turn * sense);
    set(gear, now.gear / 2);
    set(range, 2 * saturated(apart, 600));
    set(flight, 2 * saturated(turns, 40));
    set(shot_power, wave.power() / 3);
    set(reach_onward, reach.high);
    set(reach_back, reach.low);
    set(room_ahead, saturated(room(target.position, ahead, field), 150));
    set(room_behind, saturated(room(target.position, -ahead, field), 150));
    set(room_onward, free_to(onward));
    set(room_back, free_to(-onward));
    set(since_reversal, saturated(now.since_reversal, 0.6 * turns));
    set(since_speed_change, saturated(now.since_speed_change, 0.3 * turns));
    set(since_braking, saturated(now.since_braking, 0.6 * turns));
    set(moved_in_4, moved_in(4));
    set(moved_in_10, moved_in(10));
    set(moved_in_20, moved_in(20));
    set(moved_in_40, moved_in(40));
    set(factor_on_next_wave, now.factor_on_next_wave * sense);
    set(turns_to_next_wave, std::min(now.turns_to_next_wave, 30.0) / 15);
    set(factor_on_last_wave, now.factor_on_last_wave * sense);
    return situation;
}

constexpr size_t textbook_aims = 6;

/// Where guns that do not learn would fire: head-on from two places, by the sideways speed, linear, circular,
/// and linear at the average speed.
inline std::array<double, textbook_aims> textbook_factors(std::span<const Frame> frames, const Wave& wave,
                                                          const Situation& situation, Field field) {
    const Mover& target = frames.back().target;
    const Shot shot{frames.back().shooter, wave.power(), 1};
    const auto predicting = [&](const Mover& mover) {
        return wave.factor_of(circular_aim(shot, mover, field).direction);
    };
    const auto recent = frames.last(std::min<size_t>(frames.size(), 30));
    double average = 0;
    for (const Frame& frame : recent) average += frame.target.speed / static_cast<double>(recent.size());
    return {0,
            wave.factor_of(target.position),
            arcsin(situation.features[sideways_speed] * 8 / wave.speed()) / max_escape_angle(wave.power()),
            predicting({target.position, target.heading, target.speed}),
            predicting(target),
            predicting({target.position, target.heading, average})};
}

}  // namespace champion
