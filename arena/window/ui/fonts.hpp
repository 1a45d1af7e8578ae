#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

struct ImFont;
struct ImFontAtlas;

namespace tankyard::arena::window {

enum class Face { caption, small, small_strong, body, strong, mono, heading, title, banner, giant };
inline constexpr size_t face_count = 10;

/// The system's fonts as one atlas, which holds only the characters that have been asked for.
class Fonts {
public:
    /// Makes sure that the next build() covers this UTF-8 text.
    void need(std::string_view text);

    bool is_stale(double scale) const { return grown_ || scale != scale_; }
    /// `scale` is in pixels to a layout unit.
    void build(ImFontAtlas& atlas, double scale);

    ImFont* font(Face face) const { return fonts_[static_cast<size_t>(face)]; }
    /// The height of a line, in layout units.
    static double size(Face face);

private:
    std::string* bytes_of(const std::string& file);

    std::set<char32_t> characters_;
    bool grown_ = true;
    double scale_ = 0;
    std::array<ImFont*, face_count> fonts_{};
    /// The atlas points into these two.
    std::map<std::string, std::string> files_;
    std::vector<std::vector<uint16_t>> ranges_;
};

}  // namespace tankyard::arena::window
