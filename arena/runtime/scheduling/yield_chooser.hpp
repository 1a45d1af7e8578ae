#pragma once

#include <chrono>
#include <utility>

namespace tankyard::arena {

/// Chooses how the arena and its hosts wait for each other. Yielding the core can cost half as much as
/// sleeping and waking, but it depends on the kernel's scheduler, and on a busy core it gives the time away.
/// So the other way gets a short trial now and then, and the quicker one is kept.
class YieldChooser {
public:
    bool yields() const { return yields_; }

    void after_hand_off(std::chrono::steady_clock::time_point now) {
        if (hand_offs_++ == 0) began_ = now;
        if (now - began_ < trial) return;
        const auto pace = (now - began_) / (std::exchange(hand_offs_, 0) - 1);
        if (pace <= other_pace_ && now - switched_ < between_trials) return;
        yields_ = !yields_;
        other_pace_ = pace;
        switched_ = now;
    }

private:
    static constexpr std::chrono::milliseconds trial{4};
    static constexpr std::chrono::milliseconds between_trials{150};

    bool yields_ = false;
    std::chrono::steady_clock::time_point began_;
    std::chrono::steady_clock::time_point switched_;
    /// The time for a hand-off in the other way, when that was last used.
    std::chrono::steady_clock::duration other_pace_{};
    int hand_offs_ = 0;
};

}  // namespace tankyard::arena
