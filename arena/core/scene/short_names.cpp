#include "core/scene/short_names.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

/// In bytes. No place on the screen holds more than this on one side of a cut.
constexpr size_t max_kept_run = 120;

/// Where each character starts at which `name` first differs from another, and 0.
std::set<size_t> telling_places(std::string_view name, std::span<const std::string> others) {
    std::set<size_t> places{0};
    for (const std::string& other : others) {
        if (other == name) continue;
        auto at = static_cast<size_t>(std::ranges::mismatch(name, other).in1 - name.begin());
        while (at > 0 && continues_a_character(name, at)) --at;
        places.insert(at);
    }
    return places;
}

/// Keeps `run` bytes from each place on, and half as many before it.
std::string kept_around(std::string_view name, const std::set<size_t>& places, size_t run) {
    std::string kept;
    bool keeping = true;
    for (size_t at = 0; at < name.size(); ++at) {
        if (!continues_a_character(name, at)) {
            const auto place = places.lower_bound(at + 1 - std::min(at + 1, run));
            const bool wanted = place != places.end() && *place <= at + run / 2;
            if (keeping && !wanted) kept += "…";
            keeping = wanted;
        }
        if (keeping) kept += name[at];
    }
    return kept;
}

}  // namespace

std::string abbreviated(std::string_view name, std::span<const std::string> others,
                        const std::function<bool(std::string_view)>& fits) {
    if (fits(name)) return std::string(name);
    std::set<size_t> places = telling_places(name, others);
    // With too many places for the room, the last ones separate it from the names most like it.
    for (; !places.empty(); places.erase(places.begin())) {
        for (size_t run = std::min(name.size(), max_kept_run); run > 0; --run) {
            if (std::string kept = kept_around(name, places, run); fits(kept)) return kept;
        }
    }
    return "…";
}

bool may_be_right_to_left(std::string_view text) {
    // The first bytes of U+0580 to U+0FFF, and of U+F000 to U+3FFFF.
    return std::ranges::any_of(text, [](unsigned char byte) {
        return (byte >= 0xd6 && byte <= 0xe0) || byte == 0xef || byte == 0xf0;
    });
}

std::string isolated_name(std::string_view name) {
    if (!may_be_right_to_left(name)) return std::string(name);
    return std::string(isolate_start).append(name).append(isolate_end);
}

std::string short_name(std::string_view name, std::span<const std::string> others) {
    constexpr size_t max_columns = 24;
    return isolated_name(abbreviated(name, others, [](std::string_view kept) {
        return kept.size() <= 4 * max_columns && display_width(kept) <= max_columns;
    }));
}

}  // namespace tankyard::arena
