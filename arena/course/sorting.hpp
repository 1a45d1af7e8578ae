#pragma once

#include <functional>
#include <map>
#include <type_traits>

namespace tankyard::arena {

/// A stable sort. Clang warns of the one in libstdc++ 12.
template <class Container, class KeyOf>
void sort_keeping_ties(Container& items, const KeyOf& key_of) {
    using Item = typename Container::value_type;
    std::multimap<std::remove_cvref_t<std::invoke_result_t<KeyOf, Item&>>, Item> sorted;
    for (Item& item : items) {
        const auto key = std::invoke(key_of, item);
        sorted.emplace(key, std::move(item));
    }
    items.clear();
    for (auto& [key, item] : sorted) items.push_back(std::move(item));
}

}  // namespace tankyard::arena
