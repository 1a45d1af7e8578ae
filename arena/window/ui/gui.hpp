#pragma once

#include <functional>
#include <span>

#include "window/ui/box.hpp"
#include "window/ui/fonts.hpp"
#include "window/ui/name_cache.hpp"

struct ImGuiContext;

namespace tankyard::arena::window {

struct Pixels {
    int width = 0;
    int height = 0;

    bool operator==(const Pixels&) const = default;
};

/// In pixels of the screen and of the atlas.
struct Vertex {
    float x, y, u, v;
    std::array<uint8_t, 4> rgba;
};

/// Triangles that share a clip and a way of blending.
struct DrawBatch {
    int left, top, right, bottom;
    /// Adds light instead of covering.
    bool additive;
    std::span<const Vertex> vertices;
};

struct Atlas {
    Pixels size;
    /// White, with the shapes in the alpha.
    const uint8_t* rgba = nullptr;
    /// Changes when the pixels do.
    int version = 0;
};

/// A Dear ImGui context that turns what is painted into plain triangles, for SFML or for the software
/// rasteriser. The newest one is the one that paint.hpp and widgets.hpp use.
class Gui {
public:
    Gui();
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    static Gui& current();
    /// The texture number that marks additive triangles.
    static constexpr intptr_t additive_texture = 2;

    /// Calls `paint` with the whole screen.
    void frame(Pixels size, double seconds, const std::function<void(Box)>& paint);
    void for_each_batch(const std::function<void(const DrawBatch&)>& draw);

    /// Pixels to a layout unit.
    double scale() const { return scale_; }
    Fonts& fonts() { return fonts_; }
    NameCache& name_cache() { return name_cache_; }
    const Atlas& atlas() const { return atlas_; }

    /// Keeps, for each frame, a line for each text on the screen: its centre in pixels, then the text.
    void keep_transcript() { transcribing_ = true; }
    void transcribe(Vec2 centre, std::string_view text);
    const std::string& transcript() const { return transcript_; }

private:
    void rescale();

    ImGuiContext* outer_;
    ImGuiContext* context_;
    Fonts fonts_;
    NameCache name_cache_;
    Atlas atlas_;
    Pixels size_;
    double scale_ = 1;
    std::vector<Vertex> vertices_;
    bool transcribing_ = false;
    std::string transcript_;
};

}  // namespace tankyard::arena::window
