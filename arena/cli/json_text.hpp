#pragma once

#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace tankyard::arena {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

inline void print_json(const Json& value) {
    print(value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace tankyard::arena
