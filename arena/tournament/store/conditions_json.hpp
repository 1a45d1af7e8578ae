// Conditions as the database stores them and the JSON report shows them.
#pragma once

#include "tournament/schedule/plan.hpp"

namespace tankyard::arena {

/// An object with the keys `seed`, `rules` and `limits`.
std::string json_of(const Conditions& conditions);

/// Nothing unless the text is what json_of() gives for rules that can be played.
std::optional<Conditions> conditions_from_json(std::string_view text);

/// Each as `rounds is 35, not 10`, where `found` has the 35.
std::vector<std::string> differences_between(const Conditions& found, const Conditions& wanted);

}  // namespace tankyard::arena
