// Slow to compile: only for sources that read or write JSON.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>

#include "loading/entrant.hpp"

namespace tankyard::arena {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

inline Json or_null(std::optional<double> value) {
    return value ? Json(*value) : Json();
}

inline Json rejections_json(const std::vector<Rejection>& rejected) {
    Json all = Json::array();
    for (const Rejection& rejection : rejected)
        all.push_back({{"name", rejection.name}, {"reason", rejection.reason}});
    return all;
}

/// As commands print it.
inline std::string json_text(const Json& value) {
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace tankyard::arena
