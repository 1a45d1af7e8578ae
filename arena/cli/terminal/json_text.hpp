#pragma once

#include "system/files.hpp"
#include "tournament/store/json.hpp"

namespace tankyard::arena {

inline void print_json(const Json& value) {
    print(json_text(value));
}

}  // namespace tankyard::arena
