#include "window/backend/raster.hpp"

#include <stb_image_write.h>

#include <stdexcept>

#include "core/scene/colour.hpp"

namespace tankyard::arena::window {
namespace {

uint8_t to_byte(double value) {
    return static_cast<uint8_t>(std::clamp(value + 0.5, 0.0, 255.0));
}

/// The atlas's alpha from 0 to 1, filtered as a graphics card would.
double coverage(const Atlas& atlas, Vec2 point) {
    const double left = std::floor(point.x - 0.5);
    const double top = std::floor(point.y - 0.5);
    const auto texel = [&](double x, double y) -> double {
        const int column = std::clamp(static_cast<int>(x), 0, atlas.size.width - 1);
        const int row = std::clamp(static_cast<int>(y), 0, atlas.size.height - 1);
        return atlas.rgba[(ptrdiff_t{row} * atlas.size.width + column) * 4 + 3];
    };
    const auto across = [&](double y) {
        return std::lerp(texel(left, y), texel(left + 1, y), point.x - 0.5 - left);
    };
    return std::lerp(across(top), across(top + 1), point.y - 0.5 - top) / 255;
}

/// Rounded so that the products in Edge are exact, and neighbouring triangles agree on every pixel.
Vec2 place_of(const Vertex& vertex) {
    return {std::round(vertex.x * 16.0) / 16, std::round(vertex.y * 16.0) / 16};
}

struct Edge {
    Vec2 from;
    Vec2 step;

    double side(Vec2 point) const { return cross(step, point - from); }
    /// A pixel that lies on the edge belongs to only one of the triangles that share it.
    bool admits(double side) const {
        return side > 0 || (side == 0 && (step.y < 0 || (step.y == 0 && step.x > 0)));
    }
};

}  // namespace

Raster::Raster(Pixels size) : size_(size) {
    const Colour colour = theme::backdrop;
    for (int i = 0; i < size.width * size.height; ++i) {
        for (const double part : {colour.red, colour.green, colour.blue})
            bytes_.push_back(to_byte(part * 255));
    }
}

void Raster::draw(const DrawBatch& batch, const Atlas& atlas) {
    for (size_t i = 0; i + 2 < batch.vertices.size(); i += 3) {
        triangle({batch.vertices[i], batch.vertices[i + 1], batch.vertices[i + 2]}, batch, atlas);
    }
}

void Raster::triangle(std::array<Vertex, 3> corners, const DrawBatch& batch, const Atlas& atlas) {
    const double area =
        cross(place_of(corners[1]) - place_of(corners[0]), place_of(corners[2]) - place_of(corners[0]));
    if (!(std::fabs(area) > 0)) return;
    if (area < 0) std::swap(corners[1], corners[2]);
    const Vec2 a = place_of(corners[0]);
    const Vec2 b = place_of(corners[1]);
    const Vec2 c = place_of(corners[2]);
    const std::array<Edge, 3> edges{{{b, c - b}, {c, a - c}, {a, b - a}}};
    const auto within = [](double value, int low, int high) {
        return static_cast<int>(std::clamp<double>(value, low, high));
    };
    const int left = within(std::min({a.x, b.x, c.x}), batch.left, batch.right);
    const int right = within(std::max({a.x, b.x, c.x}) + 1, batch.left, batch.right);
    const int bottom = within(std::max({a.y, b.y, c.y}) + 1, batch.top, batch.bottom);
    const bool textured = corners[0].u != corners[1].u || corners[0].u != corners[2].u;
    const double per_area = 1 / std::fabs(area);

    for (int y = within(std::min({a.y, b.y, c.y}), batch.top, batch.bottom); y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Vec2 centre{x + 0.5, y + 0.5};
            const std::array sides{edges[0].side(centre), edges[1].side(centre), edges[2].side(centre)};
            if (!edges[0].admits(sides[0]) || !edges[1].admits(sides[1]) || !edges[2].admits(sides[2]))
                continue;
            const auto blend = [&](auto part) {
                return (sides[0] * part(corners[0]) + sides[1] * part(corners[1]) +
                        sides[2] * part(corners[2])) *
                       per_area;
            };
            double alpha = blend([](const Vertex& corner) { return corner.rgba[3]; }) / 255;
            if (textured)
                alpha *= coverage(atlas, {blend(std::mem_fn(&Vertex::u)), blend(std::mem_fn(&Vertex::v))});
            uint8_t* pixel = bytes_.data() + (ptrdiff_t{y} * size_.width + x) * 3;
            for (size_t i = 0; i < 3; ++i) {
                const double paint = blend([i](const Vertex& corner) { return corner.rgba[i]; });
                pixel[i] = to_byte(paint * alpha + pixel[i] * (batch.additive ? 1 : 1 - alpha));
            }
        }
    }
}

std::string Raster::png() const {
    std::string file;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), static_cast<size_t>(size));
    };
    if (!stbi_write_png_to_func(append, &file, size_.width, size_.height, 3, bytes_.data(),
                                size_.width * 3)) {
        throw std::runtime_error("cannot encode the picture");
    }
    return file;
}

}  // namespace tankyard::arena::window
