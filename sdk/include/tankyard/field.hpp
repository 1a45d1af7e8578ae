// The battlefield: a rectangle from the origin, which is its bottom-left corner.
#pragma once

#include <tankyard/rules.hpp>
#include <tankyard/vec2.hpp>

namespace tankyard {

/// The size of the battlefield, in field units.
struct Field {
    double width = 800;
    double height = 600;

    constexpr bool operator==(const Field&) const = default;
    /// The middle of the field.
    constexpr Vec2 centre() const { return {width / 2, height / 2}; }

    /// Whether `point` is at least `margin` from every wall. By default: whether a tank fits there.
    constexpr bool contains(Vec2 point, double margin = rules::tank_half_size) const {
        return point.x >= margin && point.x <= width - margin && point.y >= margin &&
               point.y <= height - margin;
    }

    /// The nearest point that is at least `margin` from every wall.
    constexpr Vec2 clamp(Vec2 point, double margin = rules::tank_half_size) const {
        const auto within = [margin](double value, double size) {
            return value < margin ? margin : value > size - margin ? size - margin : value;
        };
        return {within(point.x, width), within(point.y, height)};
    }

    /// From `point` to the nearest wall; negative outside the field.
    constexpr double wall_distance(Vec2 point) const {
        const auto least = [](double a, double b) { return a < b ? a : b; };
        return least(least(point.x, width - point.x), least(point.y, height - point.y));
    }
};

}  // namespace tankyard
