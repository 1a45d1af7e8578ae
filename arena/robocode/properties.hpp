// Java's properties format, in which Robocode saves battles.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

struct Property {
    std::string key;
    std::string value;
    /// Where it begins, from 1.
    int line = 0;
};

/// Every property in order, duplicates included, as UTF-8 without spaces around it. The bytes may be UTF-8,
/// Latin-1 or, with a byte-order mark, UTF-16.
std::vector<Property> parse_properties(std::string_view bytes);

}  // namespace tankyard::arena
