// A tank's state, orders and events in words, with angles in degrees.
#pragma once

#include "core/scene/tank_debug.hpp"

namespace tankyard::arena::window {

std::vector<DebugValue> state_in_words(const Tank& tank);
std::vector<DebugValue> orders_in_words(const TankyardOrders& orders, const Lineup& lineup);
std::string event_in_words(const Event& event, const Lineup& lineup);

}  // namespace tankyard::arena::window
