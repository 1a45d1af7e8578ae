// What a learner sees and steers. The Python environment and an exported bot must agree on it.
#pragma once

#include <array>
#include <cstddef>
#include <stdexcept>

namespace tankyard::learn {

/// How an action is written: a value for each control, one choice among all, or a choice for each control.
enum class Actions { continuous, discrete, multi_discrete };
/// Whether the learner turns the radar, or that locks on by itself.
enum class Radar { manual, automatic };
/// With `track`, the gun follows the nearest enemy, and the learner chooses the lead and when to fire.
enum class Gun { manual, track, automatic };

/// One thing that an action sets, to a value from -1 to 1.
struct Control {
    const char* name;
    /// A discrete action chooses among this many values, evenly spaced from `lowest` to 1.
    int levels;
    float lowest = -1;
};

inline constexpr std::array<Control, 5> all_controls{
    {{"speed", 3}, {"turn", 3}, {"gun", 9}, {"fire", 4, 0}, {"radar", 3}}};

/// The choices that a bot must share with the environment in which it learned.
struct Controls {
    static constexpr int max_repeat = 100;
    static constexpr int max_enemies = 32;

    /// Of the meaning of observations and actions. A network is good only for the one that it learned with.
    int version = 1;
    Actions actions = Actions::continuous;
    Radar radar = Radar::manual;
    Gun gun = Gun::manual;
    /// The turns for which an action holds.
    int repeat = 1;
    /// How many of the nearest enemies an observation has room for.
    int enemies = 1;

    /// Throws std::invalid_argument for a value out of range.
    void check() const {
        if (version != 1) throw std::invalid_argument("these controls need a newer Tankyard");
        if (repeat < 1 || repeat > max_repeat) throw std::invalid_argument("repeat must be from 1 to 100");
        if (enemies < 1 || enemies > max_enemies) throw std::invalid_argument("enemies must be from 1 to 32");
    }

    /// Whether the learner sets `all_controls[index]`.
    bool has(size_t index) const {
        return index < 2 || (index < 4 ? gun != Gun::automatic : radar == Radar::manual);
    }

    /// Calls `visit` with the index of each control that the learner sets, in an action's order.
    template <class Visit>
    void for_each(Visit visit) const {
        for (size_t index = 0; index < all_controls.size(); ++index) {
            if (has(index)) visit(index);
        }
    }

    /// The numbers in an action.
    size_t action_size() const {
        size_t count = 0;
        for_each([&](size_t) { ++count; });
        return actions == Actions::discrete ? 1 : count;
    }

    /// The outputs of a network that chooses actions: a value for each control, or a score for each choice.
    size_t output_size() const {
        if (actions == Actions::continuous) return action_size();
        size_t sum = 0;
        size_t product = 1;
        for_each([&](size_t index) {
            sum += static_cast<size_t>(all_controls[index].levels);
            product *= static_cast<size_t>(all_controls[index].levels);
        });
        return actions == Actions::discrete ? product : sum;
    }
};

}  // namespace tankyard::learn
