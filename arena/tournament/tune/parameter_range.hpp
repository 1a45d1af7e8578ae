// A parameter's type and bounds, read from the words in which its bot declared them (docs/sdk-c.md).
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

namespace tankyard::arena {

struct ParameterRange {
    enum class Type { number, integer, angle, boolean, choice, text };

    /// Words of no known form mean text.
    explicit ParameterRange(const std::string& allowed);

    bool is_numeric() const { return type == Type::number || type == Type::integer || type == Type::angle; }

    /// A value as it is typed, as a JSON number, boolean or string.
    nlohmann::ordered_json value_json(const std::string& typed) const;
    /// Adds "type", and "min" and "max" or "choices".
    void describe(nlohmann::ordered_json& json) const;

    Type type = Type::text;
    double least = 0;
    double most = 0;
    /// For a boolean too: "false" and "true".
    std::vector<std::string> choices;
};

/// Whether the SDK takes this word for true.
bool means_true(const std::string& typed);

}  // namespace tankyard::arena
