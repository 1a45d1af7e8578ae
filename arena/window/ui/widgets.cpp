#include "window/ui/widgets.hpp"

#include "window/ui/imgui_units.hpp"

namespace tankyard::arena::window {
namespace {

constexpr double corner_radius = 7;
constexpr size_t max_typed_bytes = 4096;

/// Paints a button's face and gives the colour for what goes on it.
Colour button_face(Box box, const Touch& mouse, Emphasis emphasis) {
    const double lift = mouse.held ? 0.16 : mouse.hovered ? 0.09 : 0;
    switch (emphasis) {
        case Emphasis::primary:
            fill(box, theme::accent.lighter(2 * lift), corner_radius);
            return theme::backdrop;
        case Emphasis::chosen:
            fill(box, theme::panel.mixed(theme::accent, 0.18 + lift), corner_radius);
            return theme::accent;
        case Emphasis::plain: fill(box, theme::raised.lighter(lift), corner_radius); return theme::ink;
        case Emphasis::quiet: break;
    }
    if (mouse.hovered) fill(box, theme::raised.lighter(lift / 2), corner_radius);
    return mouse.hovered ? theme::ink : theme::muted;
}

void paint_icon(Vec2 centre, Icon icon, Colour colour) {
    const auto arrow = [&](double from, double to, double half) {
        polygon({centre + Vec2{from, -half}, centre + Vec2{to, 0}, centre + Vec2{from, half}}, colour);
    };
    const auto bar = [&](double x, double width, double height) {
        fill(Box::around(centre + Vec2{x, 0}, width, height), colour);
    };
    const double way = icon == Icon::step_back || icon == Icon::previous ? -1 : 1;
    switch (icon) {
        case Icon::play: return arrow(-4.5, 7, 7);
        case Icon::pause: bar(-3.5, 4, 13); return bar(3.5, 4, 13);
        case Icon::step_back:
        case Icon::step_on: bar(-4 * way, 2, 10); return arrow(-way, 6 * way, 5);
        case Icon::previous:
        case Icon::next:
            arrow(-7 * way, -way, 5);
            arrow(-way, 5 * way, 5);
            return bar(6 * way, 2, 10);
        case Icon::plus: bar(0, 2, 10); [[fallthrough]];
        case Icon::minus: return bar(0, 10, 2);
        case Icon::sound:
        case Icon::muted:
            bar(-6, 4, 6);
            arrow(0, -7, 7);
            for (const double rise : {-3.0, 3.0})
                line(centre + Vec2{3.5, icon == Icon::muted ? -rise : rise / 2}, centre + Vec2{9, rise * 1.2},
                     colour, 1.6);
            return;
        case Icon::close:
            line(centre - Vec2{4.5, 4.5}, centre + Vec2{4.5, 4.5}, colour, 1.8);
            return line(centre - Vec2{4.5, -4.5}, centre + Vec2{4.5, -4.5}, colour, 1.8);
    }
}

/// Above the box, or under it at the top of the screen.
void show_hint(Box beside, std::string_view hint) {
    constexpr double max_width = 340;
    const double width = std::min(text_width(hint, Face::small) + 1, max_width);
    const Vec2 size{width + 20, paragraph_height(width, hint, Face::small) + 12};
    const double most = to_units(ImGui::GetIO().DisplaySize).x - size.x - 4;
    const Box box{std::max(4.0, std::min(beside.centre().x - size.x / 2, most)),
                  beside.y > size.y + 10 ? beside.y - size.y - 6 : beside.bottom() + 6, size.x, size.y};
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    top.AddRectFilled(snapped(box.at(0, 0)), snapped(box.at(1, 1)), packed(theme::hairline), to_pixels(6));
    top.AddText(Gui::current().fonts().font(Face::small), to_pixels(Fonts::size(Face::small)),
                snapped({box.x + 10, box.y + 6}), packed(theme::ink), hint.data(), hint.data() + hint.size(),
                to_pixels(width));
}

}  // namespace

Touch touch(Box box, std::string_view id) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(to_pixels(box.at(0, 0)));
    ImGui::PushID(id.data(), id.data() + id.size());
    const bool released =
        ImGui::InvisibleButton("", to_pixels(Vec2{std::max(box.width, 1.0), std::max(box.height, 1.0)}));
    ImGui::PopID();
    Touch result;
    result.hovered = ImGui::IsItemHovered();
    result.held = ImGui::IsItemActive();
    result.clicked = released && io.MouseDragMaxDistanceSqr[0] < to_pixels(8) * to_pixels(8);
    result.right_held = result.hovered && io.MouseDown[1];
    result.mouse = to_units(io.MousePos);
    if (result.held && !ImGui::IsItemActivated()) result.dragged = to_units(io.MouseDelta);
    if (result.hovered) result.wheel = io.MouseWheel;
    return result;
}

bool button(Box box, std::string_view label, Emphasis emphasis) {
    const Touch mouse = touch(box, label);
    text(box.inset(4, 0), label, Face::small_strong, button_face(box, mouse, emphasis), Align::centre);
    return mouse.clicked;
}

double button_width(std::string_view label) {
    return text_width(label, Face::small_strong) + 26;
}

bool icon_button(Box box, Icon icon, std::string_view hint, Emphasis emphasis) {
    const Touch mouse = touch(box, hint);
    paint_icon(box.centre(), icon, button_face(box, mouse, emphasis));
    Gui::current().transcribe(box.centre(), hint);
    if (mouse.hovered) show_hint(box, hint);
    return mouse.clicked;
}

void explain(Box box, std::string_view words) {
    if (words.empty() || !ImGui::IsWindowHovered() ||
        !ImGui::IsMouseHoveringRect(to_pixels(box.at(0, 0)), to_pixels(box.at(1, 1)))) {
        return;
    }
    show_hint(box, words);
    Gui::current().transcribe(box.centre(), words);
}

bool segments(Box box, std::span<const std::string_view> labels, size_t& chosen) {
    fill(box, theme::backdrop, corner_radius + 2);
    box = box.inset(3);
    double spare = box.width;
    for (const std::string_view label : labels) spare -= text_width(label, Face::small_strong);
    const size_t before = chosen;
    for (size_t i = 0; i < labels.size(); ++i) {
        const Box cell = box.take_left(text_width(labels[i], Face::small_strong) +
                                       spare / static_cast<double>(labels.size()));
        if (button(cell, labels[i], i == before ? Emphasis::chosen : Emphasis::quiet)) chosen = i;
    }
    return chosen != before;
}

bool row_button(Box box, std::string_view id, bool chosen) {
    const Touch mouse = touch(box, id);
    if (chosen || mouse.hovered) fill(box, theme::raised.lighter(chosen ? 0.04 : 0), corner_radius);
    return mouse.clicked;
}

void check_mark(Box box, bool checked) {
    fill(box, checked ? theme::accent : theme::backdrop, 4);
    if (!checked) return outline(box, theme::faint, 4);
    polyline(std::array{box.at(0.24, 0.52), box.at(0.43, 0.71), box.at(0.77, 0.3)}, theme::backdrop, 2.2);
}

bool check_box(Box box, std::string_view label, bool& checked) {
    const bool clicked = row_button(box, label);
    checked = checked != clicked;
    check_mark(Box::around(box.take_left(28, 2).centre(), 17, 17), checked);
    text(box, label, Face::small_strong, checked ? theme::ink : theme::muted);
    return clicked;
}

bool text_field(Box box, const char* id, std::string& value, const char* placeholder) {
    std::array<char, max_typed_bytes> buffer{};
    value.copy(buffer.data(), buffer.size() - 1);
    ImGui::SetCursorScreenPos(snapped(box.at(0, 0)));
    ImGui::SetNextItemWidth(to_pixels(box.width));
    ImGui::PushID(id);
    const bool entered =
        ImGui::InputTextWithHint("##", placeholder, buffer.data(), buffer.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    outline(box, ImGui::IsItemActive() ? theme::accent : theme::hairline, corner_radius);
    value = buffer.data();
    Gui::current().fonts().need(value);
    Gui::current().transcribe(box.centre(),
                              std::string(ImGui::IsItemActive() ? "(typing) " : "") + id + ": " + value);
    return entered;
}

bool labelled_field(Box box, const char* label, std::string& value, const char* placeholder) {
    text(box.take_top(18, 4).inset(2, 0), label, Face::small, theme::muted);
    return text_field(box.take_top(32), label, value, placeholder);
}

void focus_next_field() {
    ImGui::SetKeyboardFocusHere();
}

bool is_typing() {
    return ImGui::IsAnyItemActive() && ImGui::GetIO().WantTextInput;
}

Box card(Box box, std::string_view heading, std::string_view aside) {
    fill(box, theme::panel, 10);
    box = box.inset(12, 10);
    if (heading.empty()) return box;
    Box top = box.take_top(22, 4).inset(2, 0);
    top.take_left(text(top, heading, Face::caption, theme::muted), 12);
    text(top, aside, Face::small, theme::faint, Align::right);
    return box;
}

void meter(Box box, double share, Colour colour) {
    fill(box, theme::black.faded(0.5), box.height / 2);
    box.width *= std::clamp(share, 0.0, 1.0);
    fill(box, colour, box.height / 2);
}

Scroll::Scroll(Box box, const char* id, Vec2 content_size) {
    ImGui::SetCursorScreenPos(snapped(box.at(0, 0)));
    ImGui::SetNextWindowContentSize(
        {std::floor(to_pixels(content_size.x)), std::floor(to_pixels(content_size.y))});
    const ImVec2 size = snapped({std::max(box.width, 4.0), std::max(box.height, 4.0)});
    ImGui::BeginChild(id, size, false,
                      ImGuiWindowFlags_NoBackground |
                          (content_size.x > box.width ? ImGuiWindowFlags_HorizontalScrollbar : 0));
    const Vec2 corner = to_units(ImGui::GetCursorScreenPos());
    const double bar = content_size.y > box.height + 1 ? 12 : 0;
    content_ = {corner.x, corner.y, std::max(content_size.x, box.width - bar), content_size.y};
}

Scroll::~Scroll() {
    ImGui::EndChild();
}

void rows(Box box, const char* id, size_t count, double row_height,
          const std::function<void(size_t, Box)>& paint) {
    const Scroll scroll(box, id, static_cast<double>(count) * row_height);
    const Box all = scroll.content();
    for (auto i = static_cast<size_t>(std::max(0.0, (box.y - all.y) / row_height)); i < count; ++i) {
        const Box row{all.x, all.y + static_cast<double>(i) * row_height, all.width, row_height};
        if (row.y >= box.bottom()) break;
        ImGui::PushID(static_cast<int>(i));
        paint(i, row);
        ImGui::PopID();
    }
}

Layer::Layer(Level level) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    const ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                                   ImGuiWindowFlags_NoNav;
    ImGui::Begin(level == Level::base ? "base" : "overlay", nullptr,
                 flags | (level == Level::base ? ImGuiWindowFlags_NoBringToFrontOnFocus : 0));
}

Layer::~Layer() {
    ImGui::End();
}

Dialog::Dialog(Vec2 size, std::string_view title) {
    const Vec2 corner = to_units(ImGui::GetIO().DisplaySize);
    const Box screen{0, 0, corner.x, corner.y};
    fill(screen, theme::backdrop.faded(0.8));
    const Box sheet = Box::around(screen.centre(), size.x, size.y);
    fill(sheet, theme::panel, 14);
    outline(sheet, theme::hairline, 14);
    content_ = sheet.inset(28, 22);
    text(content_.take_top(32, 10), title, Face::heading, theme::ink);
}

}  // namespace tankyard::arena::window
