// The bot that `tankyard.export()` writes: a network from the data folder drives the tank.
#pragma once

#include <tankyard/bot.hpp>
#include <tankyard/learn/pilot.hpp>
#include <tankyard/learn/policy.hpp>

namespace tankyard::learn {

/// Reads a network from the tank's data folder. Throws if the file is missing or damaged.
inline Network read_network(const Tank& tank, std::string_view file_name = "network.txt") {
    const std::optional<std::string> text = tank.read_data(file_name);
    if (!text) throw std::runtime_error(std::string(file_name) + " is not in the bot's folder NAME.data");
    return Network(*text);
}

/// A bot that a trained network drives.
class PolicyBot : public Bot {
public:
    /// Reads network.txt from the data folder. `controls` must be those that it learned with.
    explicit PolicyBot(const Controls& controls)
        : policy_(read_network(*this), controls),
          pilot_(detail::Access::link(*this).setup, controls),
          observation_(observation_size(controls.enemies)) {}

    /// An override that calls this first may then replace any of the orders.
    void on_turn() override {
        detail::Link& link = detail::Access::link(*this);
        pilot_.see(link.seen, link.events);
        if (pilot_.is_due()) {
            pilot_.observe(observation_);
            pilot_.act(policy_(observation_));
        }
        pilot_.give_orders(link.orders);
    }

private:
    Policy policy_;
    Pilot pilot_;
    std::vector<float> observation_;
};

}  // namespace tankyard::learn
