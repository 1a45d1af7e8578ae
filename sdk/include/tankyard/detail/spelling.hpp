// "Did you mean ...?"
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace tankyard::detail {

/// Insertions, deletions and replacements from `a` to `b`, ignoring ASCII case.
inline size_t edit_distance(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    std::vector<size_t> row(b.size() + 1);
    for (size_t j = 0; j < row.size(); ++j) row[j] = j;
    for (const char from : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (lower(from) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// The first of `names` that is nearest to `typed`; empty if there are no names.
template <class Names>
std::string nearest_name(std::string_view typed, const Names& names) {
    constexpr size_t longest_compared = 200;
    std::string nearest;
    size_t least = std::string::npos;
    for (const std::string_view name : names) {
        const size_t distance =
            edit_distance(typed.substr(0, longest_compared), name.substr(0, longest_compared));
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

}  // namespace tankyard::detail
