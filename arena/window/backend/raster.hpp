#pragma once

#include "window/ui/gui.hpp"

namespace tankyard::arena::window {

/// Fills a Gui's triangles in software, for pictures on a machine with no display.
class Raster {
public:
    /// Covered with the backdrop.
    explicit Raster(Pixels size);

    void draw(const DrawBatch& batch, const Atlas& atlas);

    /// Red, green and blue, row by row from the top.
    const std::vector<uint8_t>& bytes() const { return bytes_; }
    std::string png() const;

private:
    void triangle(std::array<Vertex, 3> corners, const DrawBatch& batch, const Atlas& atlas);

    Pixels size_;
    std::vector<uint8_t> bytes_;
};

}  // namespace tankyard::arena::window
