// Where one enemy has been on each turn, and how to describe its state so that like moments can be found.
#pragma once

#include <tankyard/history.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace champion {

using namespace tankyard;

/// How far a tank can go along the unit vector `way` before it meets a wall.
inline double room(Vec2 position, Vec2 way, Field field) {
    const auto on_axis = [](double at, double step, double size) {
        const double gap = (step > 0 ? size - at : at) - rules::tank_half_size;
        return std::max(gap, 0.0) / std::max(std::fabs(step), 1e-9);
    };
    return std::min(on_axis(position.x, way.x, field.width), on_axis(position.y, way.y, field.height));
}

/// From 0 towards 1, and halfway at `scale`: small amounts are told apart best.
inline double saturated(double amount, double scale) {
    return amount / (amount + scale);
}

/// An enemy on one turn.
struct Moment {
    Vec2 position;
    /// The unit vector of its travel, or of its last travel if it stands still.
    Vec2 forward;
    double speed = 0;
    double acceleration = 0;
    /// As a share of the greatest.
    double turn_rate = 0;
    int since_reversal = 0;
    int since_speed_change = 0;
    int since_swerve = 0;
    Vec2 shooter;
    /// Moments of one stretch follow each other turn by turn.
    int stretch = 0;

    Vec2 right() const { return {forward.y, -forward.x}; }
    /// 1 if the shooter is on its right, and -1 if on its left.
    double side() const { return dot(shooter - position, right()) < 0 ? -1 : 1; }
};

using Features = std::array<double, 9>;

/// For an enemy that drives to a pattern, wherever the shooter is.
inline Features habit_features(const Moment& at, Field field) {
    return {at.speed / 4,
            at.acceleration,
            at.turn_rate * 4,
            saturated(at.since_reversal, 30) * 3,
            saturated(at.since_speed_change, 15) * 3,
            saturated(at.since_swerve, 30) * 3,
            saturated(room(at.position, at.forward, field), 200) * 6,
            saturated(room(at.position, -at.forward, field), 100),
            saturated(field.wall_distance(at.position), 100) * 2};
}

/// For one that moves with an eye on the shooter, and does to its left as it does to its right.
inline Features reaction_features(const Moment& at, Field field) {
    const double range = std::max(distance(at.position, at.shooter), 1.0);
    return {at.speed / 4,
            at.acceleration * 0.7,
            at.turn_rate * at.side(),
            saturated(at.since_reversal, 20) * 2,
            saturated(at.since_speed_change, 15),
            dot(at.forward, at.shooter - at.position) / range * 2,
            saturated(room(at.position, at.forward, field), 200) * 4,
            saturated(room(at.position, -at.forward, field), 100),
            saturated(range, 300) * 6};
}

/// The latest moments, numbered from the start of the battle.
class Trail {
public:
    explicit Trail(size_t capacity) : capacity_(capacity) {}

    size_t count() const { return count_; }
    const Moment& operator[](size_t number) const { return moments_[number % capacity_]; }
    bool holds(size_t number) const { return count_ - number <= capacity_; }
    const Moment& latest() const { return (*this)[count_ - 1]; }

    /// Adds the latest scan, and the turns of a short gap before it by interpolation.
    void extend(const ScanHistory& scans, Vec2 shooter) {
        const Scan& scan = scans.latest();
        const Scan& before = scans[1];
        const int gap = scan.turn - before.turn;
        const bool joined = count_ > 0 && gap >= 1 && gap <= longest_gap;
        if (!joined) ++stretch_;
        for (int step = joined ? 1 - gap : 0; step <= 0; ++step) {
            const double back = joined ? static_cast<double>(step) / gap : 0;
            add({scan.position + (scan.position - before.position) * back,
                 scan.heading + scans.turn_rate() * step, scan.speed + (scan.speed - before.speed) * back,
                 scans.turn_rate()},
                shooter);
        }
    }

private:
    static constexpr int longest_gap = 12;

    void add(const Mover& mover, Vec2 shooter) {
        const bool reversed = mover.speed * gear_ < -1e-6;
        if (reversed) gear_ = -gear_;
        Moment now{.position = mover.position,
                   .forward = along(mover.heading, gear_),
                   .speed = std::fabs(mover.speed),
                   .turn_rate = mover.turn_rate / rules::max_body_turn,
                   .shooter = shooter,
                   .stretch = stretch_};
        if (count_ > 0 && latest().stretch == stretch_) {
            const Moment& last = latest();
            const auto sense = [](double rate) { return rate > 0.01 ? 1 : rate < -0.01 ? -1 : 0; };
            now.acceleration = std::clamp(now.speed - last.speed, -1.0, 1.0);
            now.since_reversal = reversed ? 0 : last.since_reversal + 1;
            now.since_speed_change = std::fabs(now.acceleration) > 0.01 ? 0 : last.since_speed_change + 1;
            now.since_swerve = sense(now.turn_rate) != sense(last.turn_rate) ? 0 : last.since_swerve + 1;
        }
        if (moments_.size() < capacity_) moments_.emplace_back();
        moments_[count_++ % capacity_] = now;
    }

    size_t capacity_;
    std::vector<Moment> moments_;
    size_t count_ = 0;
    int stretch_ = 0;
    /// 1 going forwards and -1 in reverse.
    double gear_ = 1;
};

}  // namespace champion
