#pragma once

#include "support/files.hpp"
#include "tournament/json.hpp"

namespace tankyard::arena {

inline void print_json(const Json& value) {
    print(json_text(value));
}

}  // namespace tankyard::arena
