#include "core/scene/side_colours.hpp"

#include <cmath>
#include <set>

namespace tankyard::arena {
namespace {

using Triple = std::array<double, 3>;
using ColourMatrix = std::array<Triple, 3>;

/// Between the two sides of a duel. More sides must make do with less.
constexpr double least_duel_difference = 0.14;
constexpr double least_contrast = 4.5;
/// What a colour's strongest part is raised to, which brightens it without washing it out.
constexpr double least_value = 0.85;

/// On linear RGB: full colour vision; protanopia and deuteranopia (Viénot, 1999); tritanopia (Machado, 2009).
constexpr std::array<ColourMatrix, 4> visions{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.112, 0.888, 0}, {0.112, 0.888, 0}, {0.004, -0.004, 1}}},
     {{{0.293, 0.707, 0}, {0.293, 0.707, 0}, {-0.022, 0.022, 1}}},
     {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};

Triple transformed(const ColourMatrix& matrix, const Triple& in) {
    Triple out{};
    for (size_t i = 0; i < out.size(); ++i)
        out[i] = matrix[i][0] * in[0] + matrix[i][1] * in[1] + matrix[i][2] * in[2];
    return out;
}

Triple linear_rgb(Colour colour) {
    const auto decoded = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return {decoded(colour.red), decoded(colour.green), decoded(colour.blue)};
}

Triple oklab(const Triple& linear) {
    constexpr ColourMatrix to_cones{
        {{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.63}}};
    constexpr ColourMatrix to_lab{
        {{0.2105, 0.7936, -0.0041}, {1.978, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}};
    Triple cones = transformed(to_cones, linear);
    for (double& cone : cones) cone = std::cbrt(cone);
    return transformed(to_lab, cones);
}

/// As WCAG defines it.
double contrast_with_floor(Colour colour) {
    const auto level = [](Colour of) {
        const Triple linear = linear_rgb(of);
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
    };
    return level(colour) / level(theme::floor);
}

std::vector<Colour> spare_colours(double paleness) {
    std::vector<Colour> colours;
    colours.reserve(theme::side_colours.size());
    for (const uint32_t code : theme::side_colours) colours.push_back(legible(rgb(code).lighter(paleness)));
    return colours;
}

/// There are not colours enough for so many sides, so only a wish that repeats another is refused.
std::vector<Colour> deal_to_a_crowd(const std::vector<std::optional<Colour>>& wishes) {
    std::vector<Colour> colours;
    std::set<Triple> taken;
    for (const std::optional<Colour>& wish : wishes) {
        const bool is_new = wish && taken.insert({wish->red, wish->green, wish->blue}).second;
        colours.push_back(legible(is_new ? *wish : theme::of_side(colours.size())));
    }
    return colours;
}

}  // namespace

Colour legible(Colour colour) {
    const double value = std::max({colour.red, colour.green, colour.blue});
    // A colour that is nearly black has no hue worth keeping.
    const double gain = std::clamp(least_value / std::max(value, 0.01), 1.0, 2.5);
    const double lift = std::max(0.0, least_value - value * gain);
    colour = {colour.red * gain + lift, colour.green * gain + lift, colour.blue * gain + lift};
    while (contrast_with_floor(colour) < least_contrast) colour = colour.lighter(0.04);
    return colour;
}

double least_difference(Colour one, Colour other) {
    double least = 1;
    for (const ColourMatrix& vision : visions) {
        const Triple a = oklab(transformed(vision, linear_rgb(one)));
        const Triple b = oklab(transformed(vision, linear_rgb(other)));
        least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
    }
    return least;
}

std::vector<Colour> deal_side_colours(const std::vector<std::optional<Colour>>& wishes) {
    if (wishes.size() > theme::side_colours.size()) return deal_to_a_crowd(wishes);
    const double enough = least_duel_difference * std::sqrt(2 / static_cast<double>(wishes.size()));
    std::vector<std::optional<Colour>> dealt(wishes.size());
    const auto clearance = [&](Colour colour) {
        double least = 1;
        for (const std::optional<Colour>& taken : dealt) {
            if (taken) least = std::min(least, least_difference(colour, *taken));
        }
        return least;
    };
    for (size_t side = 0; side < wishes.size(); ++side) {
        const std::optional<Colour>& wish = wishes[side];
        if (wish && clearance(legible(*wish)) >= enough) dealt[side] = legible(*wish);
    }
    std::vector<Colour> colours;
    for (std::optional<Colour>& own : dealt) {
        Colour colour = own.value_or(legible(theme::of_side(colours.size())));
        if (!own && clearance(colour) < enough) {
            colour = std::ranges::max(spare_colours(0), {}, clearance);
            // The colour-blind see fewer hues than the theme has, but they do see paleness.
            if (clearance(colour) < enough) {
                const Colour pale = std::ranges::max(spare_colours(0.55), {}, clearance);
                colour = std::ranges::max({colour, pale}, {}, clearance);
            }
        }
        own = colour;
        colours.push_back(colour);
    }
    return colours;
}

size_t mark_of_side(size_t side) {
    constexpr size_t count = theme::side_colours.size();
    return (side + side / count) % count;
}

}  // namespace tankyard::arena
