// A random stream that is the same under every compiler and standard library, as std's distributions are not.
#pragma once

#include <tankyard/angle.hpp>

#include <bit>
#include <cstdint>

namespace tankyard {

/// A seeded generator of random numbers: Blackman and Vigna's xoshiro256++. A bot's own is random().
class Random {
public:
    /// Spreads `seed` over the state with SplitMix64.
    explicit constexpr Random(uint64_t seed = 0) {
        for (uint64_t& word : state_) {
            seed += 0x9e3779b97f4a7c15U;
            word = (seed ^ (seed >> 30U)) * 0xbf58476d1ce4e5b9U;
            word = (word ^ (word >> 27U)) * 0x94d049bb133111ebU;
            word ^= word >> 31U;
        }
    }

    /// `state` must not be all zero.
    explicit constexpr Random(const uint64_t (&state)[4]) : state_{state[0], state[1], state[2], state[3]} {}

    /// The next 64 random bits.
    constexpr uint64_t bits() {
        const auto [a, b, c, d] = state_;
        state_[0] = a ^ b ^ d;
        state_[1] = a ^ b ^ c;
        state_[2] = a ^ c ^ (b << 17U);
        state_[3] = std::rotl(b ^ d, 45);
        return std::rotl(a + d, 23) + a;
    }

    /// Uniform in [0, 1).
    constexpr double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    /// Uniform from `low` up to `high`.
    constexpr double uniform(double low, double high) { return low + (high - low) * uniform(); }

    /// Uniform from `low` to `high`, both included; `low` if that is the greater.
    constexpr int integer(int low, int high) {
        if (high <= low) return low;
        const auto count = static_cast<uint64_t>(int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<int64_t>(bits() % count));
    }

    /// True with this probability, from 0 to 1.
    constexpr bool chance(double probability) { return uniform() < probability; }

    /// 1 or -1, with equal probability.
    constexpr double sign() { return chance(0.5) ? 1 : -1; }

    /// Any direction, with equal probability.
    constexpr Angle heading() { return 360_deg * uniform(); }

private:
    uint64_t state_[4] = {};
};

}  // namespace tankyard
