#include "window/ui/paint.hpp"

#include <cfloat>

#include "window/ui/bidi.hpp"
#include "window/ui/imgui_units.hpp"

namespace tankyard::arena::window {
namespace {

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

int segments_for(double radius) {
    return std::clamp(static_cast<int>(std::sqrt(std::fabs(to_pixels(radius))) * 5), 8, 160);
}

ImVec2 measure(std::string_view logical, Face face, float wrap_width = 0) {
    const std::string words = in_visual_order(logical);
    Fonts& fonts = Gui::current().fonts();
    fonts.need(words);
    if (words.empty()) return {};
    return fonts.font(face)->CalcTextSizeA(to_pixels(Fonts::size(face)), FLT_MAX, wrap_width, words.data(),
                                           words.data() + words.size());
}

void put(Vec2 corner, std::string_view logical, Face face, Colour colour, float wrap_width = 0) {
    const std::string words = in_visual_order(logical);
    if (words.empty()) return;
    canvas().AddText(Gui::current().fonts().font(face), to_pixels(Fonts::size(face)), snapped(corner),
                     packed(colour), words.data(), words.data() + words.size(), wrap_width);
}

std::string cut_to(double width, std::string_view words, Face face) {
    constexpr std::string_view ellipsis = "…";
    const char* end = nullptr;
    Gui::current().fonts().font(face)->CalcTextSizeA(to_pixels(Fonts::size(face)),
                                                     to_pixels(width - text_width(ellipsis, face)), 0,
                                                     words.data(), words.data() + words.size(), &end);
    return std::string(words.data(), end).append(ellipsis);
}

}  // namespace

void fill(Box box, Colour colour, double rounding) {
    if (box.width <= 0 || box.height <= 0) return;
    const ImVec2 first = snapped(box.at(0, 0));
    const ImVec2 last = snapped(box.at(1, 1));
    canvas().AddRectFilled(first, {std::max(last.x, first.x + 1), std::max(last.y, first.y + 1)},
                           packed(colour), to_pixels(rounding));
}

void outline(Box box, Colour colour, double rounding, double width) {
    canvas().AddRect(snapped(box.at(0, 0)), snapped(box.at(1, 1)), packed(colour), to_pixels(rounding), 0,
                     to_pixels(width));
}

void line(Vec2 from, Vec2 to, Colour colour, double width) {
    polyline(std::array{from, to}, colour, width);
}

void polyline(std::span<const Vec2> points, Colour colour, double width) {
    for (const Vec2 point : points) canvas().PathLineTo(to_pixels(point));
    canvas().PathStroke(packed(colour), 0, to_pixels(width));
}

void disc(Vec2 centre, double radius, Colour colour) {
    canvas().AddCircleFilled(to_pixels(centre), to_pixels(radius), packed(colour), segments_for(radius));
}

void ring(Vec2 centre, double radius, Colour colour, double width) {
    canvas().AddCircle(to_pixels(centre), to_pixels(radius), packed(colour), segments_for(radius),
                       to_pixels(width));
}

void polygon(std::span<const Vec2> corners, Colour colour) {
    // Dear ImGui smooths the edges of clockwise shapes only.
    const bool clockwise = cross(corners[1] - corners[0], corners[2] - corners[1]) > 0;
    for (size_t i = 0; i < corners.size(); ++i) {
        canvas().PathLineTo(to_pixels(corners[clockwise ? i : corners.size() - 1 - i]));
    }
    canvas().PathFillConvex(packed(colour));
}

void polygon(std::initializer_list<Vec2> corners, Colour colour) {
    polygon(std::span(corners), colour);
}

void shade(std::span<const Tinted> corners) {
    ImDrawList& list = canvas();
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    const int count = static_cast<int>(corners.size());
    list.PrimReserve(3 * (count - 2), count);
    const unsigned first = list._VtxCurrentIdx;
    for (unsigned i = 2; i < corners.size(); ++i) {
        for (const unsigned corner : {0U, i - 1, i})
            list.PrimWriteIdx(static_cast<ImDrawIdx>(first + corner));
    }
    for (const Tinted& corner : corners)
        list.PrimWriteVtx(to_pixels(corner.point), white, packed(corner.colour));
}

void shade(std::initializer_list<Tinted> corners) {
    shade(std::span(corners));
}

void glow(Vec2 centre, double radius, Colour colour) {
    constexpr size_t sides = 16;
    static const auto directions = [] {
        std::array<Vec2, sides + 1> steps;
        for (size_t i = 0; i <= sides; ++i)
            steps[i] = along(360_deg * (static_cast<double>(i % sides) / sides));
        return steps;
    }();
    if (colour.alpha < 0.004 || !is_visible(Box::around(centre, 2 * radius, 2 * radius))) return;
    std::array<Tinted, sides + 2> fan{{{centre, colour}}};
    for (size_t i = 0; i <= sides; ++i) fan[i + 1] = {centre + directions[i] * radius, colour.faded(0)};
    shade(fan);
}

void streak(Tinted from, double from_width, Tinted to, double to_width) {
    const Vec2 step = to.point - from.point;
    if (step.length_squared() < 1e-6) return;
    const Vec2 side = Vec2{-step.y, step.x} / (2 * step.length());
    for (const Vec2 out : {side, -side}) {
        shade({from,
               to,
               {to.point + out * to_width, to.colour.faded(0)},
               {from.point + out * from_width, from.colour.faded(0)}});
    }
}

double text_width(std::string_view words, Face face) {
    return to_units(measure(words, face)).x;
}

double text(Box box, std::string_view words, Face face, Colour colour, Align align) {
    if (words.empty() || box.width <= 0 || !is_visible(box)) return 0;
    const double whole = text_width(words, face);
    const bool fits = whole <= box.width + 0.5;
    const std::string cut = fits ? "" : cut_to(box.width, words, face);
    const double width = fits ? whole : text_width(cut, face);
    const double indent = align == Align::left ? 0 : (box.width - width) / (align == Align::centre ? 2 : 1);
    put({box.x + indent, box.centre().y - Fonts::size(face) / 2}, fits ? words : cut, face, colour);
    Gui::current().transcribe({box.x + indent + width / 2, box.centre().y}, in_visual_order(words));
    return width;
}

std::string capitals(std::string words) {
    for (char& letter : words)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return words;
}

double paragraph_height(double width, std::string_view words, Face face) {
    return to_units(measure(words, face, to_pixels(std::max(width, 1.0)))).y;
}

double paragraph(Box box, std::string_view words, Face face, Colour colour) {
    box.height = paragraph_height(box.width, words, face);
    if (!is_visible(box)) return box.height;
    put(box.at(0, 0), words, face, colour, to_pixels(std::max(box.width, 1.0)));
    Gui::current().transcribe(box.centre(), words);
    return box.height;
}

bool is_visible(Box box) {
    return ImGui::IsRectVisible(to_pixels(box.at(0, 0)), to_pixels(box.at(1, 1)));
}

Clip::Clip(Box box) {
    ImGui::PushClipRect(snapped(box.at(0, 0)), snapped(box.at(1, 1)), true);
}

Clip::~Clip() {
    ImGui::PopClipRect();
}

AdditiveBlend::AdditiveBlend() {
    canvas().PushTextureID(texture_numbered(Gui::additive_texture));
}

AdditiveBlend::~AdditiveBlend() {
    canvas().PopTextureID();
}

}  // namespace tankyard::arena::window
