#pragma once

#include <tankyard/field.hpp>

#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// From the field, y up, to the screen, y down.
struct Projection {
    Vec2 origin;
    /// Layout units to one of the field's.
    double scale = 1;

    Vec2 operator()(Vec2 point) const { return origin + Vec2{point.x, -point.y} * scale; }
    Vec2 to_field(Vec2 point) const { return Vec2{point.x - origin.x, origin.y - point.y} / scale; }
    Box of(Field field) const {
        return {origin.x, origin.y - field.height * scale, field.width * scale, field.height * scale};
    }
};

class Camera {
public:
    /// Keeps as much of the field in `view` as it can.
    Projection project(Field field, Box view) {
        const Box room = view.inset(margin);
        const double fit = std::min(room.width / field.width, room.height / field.height);
        zoom_ = std::clamp(zoom_, 1.0, std::max(1.0, max_scale / fit));
        const double scale = fit * zoom_;
        const auto within = [](double centre, double size, double seen) {
            return seen >= size ? size / 2 : std::clamp(centre, seen / 2, size - seen / 2);
        };
        centre_ = {within(centre_.x, field.width, room.width / scale),
                   within(centre_.y, field.height, room.height / scale)};
        return {view.centre() - Vec2{centre_.x, -centre_.y} * scale, scale};
    }

    /// Keeps `point` of the field where it is on the screen.
    void zoom_about(Vec2 point, double factor, const Projection& now) {
        factor = std::clamp(factor, 1 / zoom_, std::max(1.0, max_scale / now.scale));
        zoom_ *= factor;
        centre_ = point + (centre_ - point) / factor;
    }
    void zoom_at_least(double zoom) { zoom_ = std::max(zoom_, zoom); }
    void drag(Vec2 by, const Projection& now) { centre_ -= Vec2{by.x, -by.y} / now.scale; }
    void look_at(Vec2 point) { centre_ = point; }
    double zoom() const { return zoom_; }

private:
    static constexpr double margin = 8;
    static constexpr double max_scale = 8;

    double zoom_ = 1;
    Vec2 centre_;
};

}  // namespace tankyard::arena::window
