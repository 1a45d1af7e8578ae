#pragma once

#include <algorithm>
#include <cstdint>

#include "runner/driver/host_pool.hpp"

namespace tankyard::arena {

/// Decides how many battles advance at once. Each is charged for all that its shared hosts do, so slow bots
/// need fewer.
class Pacer {
public:
    explicit Pacer(const Limits& limits) : target_seconds_(std::max(limits.turn_seconds / 4, 2e-4)) {}

    size_t most_battles() const { return most_battles_; }

    /// Call it after each hand-off.
    void adjust(HostPool& pool, size_t battles_under_way) {
        if (pool.latest_hand_off() < next_adjustment_) return;
        next_adjustment_ = pool.latest_hand_off() + 2 * HostPool::metering_interval;
        const double slowest_seconds = pool.take_slowest_hand_off();
        if (slowest_seconds > target_seconds_) {
            most_battles_ = std::max<size_t>(1, std::min(most_battles_, battles_under_way) * 3 / 4);
        } else if (slowest_seconds < target_seconds_ / 2 && most_battles_ <= battles_under_way) {
            most_battles_ += 1 + most_battles_ / 4;
        }
    }

private:
    double target_seconds_;
    size_t most_battles_ = SIZE_MAX;
    TimePoint next_adjustment_;
};

}  // namespace tankyard::arena
