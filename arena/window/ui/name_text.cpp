#include "window/ui/name_text.hpp"

#include <algorithm>

#include "core/scene/short_names.hpp"
#include "window/ui/gui.hpp"

namespace tankyard::arena::window {
namespace {

constexpr size_t max_cached_names = 10'000;

}  // namespace

double name_text(Box box, std::string_view name, Face face, Colour colour, Align align) {
    NameCache& cache = Gui::current().name_cache();
    if (cache.names.size() + cache.cuts.size() > max_cached_names) cache = {};
    const auto place = std::ranges::lower_bound(cache.names, name);
    if (place == cache.names.end() || *place != name) {
        cache.names.emplace(place, name);
        cache.cuts.clear();
    }
    const auto fits = [&](std::string_view words) { return text_width(words, face) <= box.width + 0.5; };
    if (fits(name)) return text(box, isolated_name(name), face, colour, align);
    std::string& cut = cache.cuts[{std::string(name), static_cast<int>(face),
                                   static_cast<int>(box.width * Gui::current().scale())}];
    // A cut grows when the fonts gain a character that they lacked.
    if (cut.empty() || !fits(cut)) cut = abbreviated(name, cache.names, fits);
    return text(box, isolated_name(cut), face, colour, align);
}

Face face_that_fits(double width, std::string_view words, std::initializer_list<Face> faces) {
    return *std::find_if(faces.begin(), faces.end() - 1,
                         [&](Face face) { return text_width(words, face) <= width; });
}

}  // namespace tankyard::arena::window
