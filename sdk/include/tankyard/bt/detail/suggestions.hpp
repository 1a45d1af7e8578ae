// The ends of messages about names that are not known.
#pragma once

#include <tankyard/bt/detail/slot.hpp>
#include <tankyard/detail/spelling.hpp>

namespace tankyard::bt::detail {

template <class Names>
[[gnu::cold]] std::string suggestion(std::string_view typed, const Names& names) {
    const std::string nearest = tankyard::detail::nearest_name(typed, names);
    return nearest.empty() ? "" : "; did you mean " + in_quotes(nearest) + "?";
}

/// The message for an entry that is read in `innermost` and never written. It suggests from `likely`, or
/// else from the entries that are written.
[[gnu::cold]] inline std::string unknown_entry(const std::string& key, const Scope& innermost,
                                               const std::vector<std::string_view>& likely = {}) {
    const std::string problem = "nothing gives the entry " + in_quotes(key) + " a value";
    std::vector<std::string_view> keys;
    for (const Scope* scope = &innermost; scope; scope = scope->outer.get()) {
        for (const auto& [known, slot] : scope->slots) {
            if (slot->provided && known == key) return problem + "; pass it on in the SubTree tag";
            if (slot->provided) keys.emplace_back(known);
        }
    }
    return problem + suggestion(key, likely.empty() ? keys : likely);
}

}  // namespace tankyard::bt::detail
