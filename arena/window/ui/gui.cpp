#include "window/ui/gui.hpp"

#include <fmt/format.h>

#include "window/ui/imgui_units.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

constexpr Vec2 least_layout{1280, 720};

ImGuiStyle style_at(double scale) {
    ImGuiStyle style;
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FramePadding = {10, 7.5F};
    style.FrameRounding = 7;
    style.ScrollbarSize = 9;
    style.ScaleAllSizes(static_cast<float>(scale));
    // Textured lines would need the atlas to be filtered alike everywhere.
    style.AntiAliasedLinesUseTex = false;
    const auto set = [&](ImGuiCol part, Colour colour) { style.Colors[part] = ImColor(packed(colour)); };
    set(ImGuiCol_Text, theme::ink);
    set(ImGuiCol_TextDisabled, theme::faint);
    set(ImGuiCol_TextSelectedBg, theme::info.faded(0.4));
    set(ImGuiCol_FrameBg, theme::backdrop);
    set(ImGuiCol_ScrollbarBg, theme::black.faded(0));
    set(ImGuiCol_ScrollbarGrab, theme::hairline);
    set(ImGuiCol_ScrollbarGrabHovered, theme::faint);
    set(ImGuiCol_ScrollbarGrabActive, theme::muted);
    return style;
}

}  // namespace

Gui::Gui() : outer_(ImGui::GetCurrentContext()), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
    ImGui::SetCurrentContext(outer_);
}

Gui& Gui::current() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

void Gui::rescale() {
    ImGuiIO& io = ImGui::GetIO();
    fonts_.build(*io.Fonts, scale_);
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &atlas_.size.width, &atlas_.size.height);
    io.Fonts->SetTexID(texture_numbered(1));
    io.FontDefault = fonts_.font(Face::body);
    atlas_.rgba = pixels;
    ++atlas_.version;
    ImGui::GetStyle() = style_at(scale_);
}

void Gui::frame(Pixels size, double seconds, const std::function<void(Box)>& paint) {
    size_ = size;
    // In steps, so that dragging the window's edge seldom rebuilds the atlas.
    const double fit = std::min(size.width / least_layout.x, size.height / least_layout.y);
    scale_ = std::clamp(std::floor(fit * 16) / 16, 0.375, 6.0);
    if (fonts_.is_stale(scale_)) rescale();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    transcript_.clear();
    ImGui::NewFrame();
    {
        const Box screen{0, 0, std::max(size.width / scale_, least_layout.x),
                         std::max(size.height / scale_, least_layout.y)};
        const Layer base(Layer::Level::base);
        paint(screen);
    }
    ImGui::Render();
}

void Gui::for_each_batch(const std::function<void(const DrawBatch&)>& draw) {
    const ImDrawData& data = *ImGui::GetDrawData();
    const auto across = static_cast<float>(atlas_.size.width);
    const auto down = static_cast<float>(atlas_.size.height);
    const auto within = [](float value, int most) { return std::clamp(static_cast<int>(value), 0, most); };
    for (int list = 0; list < data.CmdListsCount; ++list) {
        const ImDrawList& source = *data.CmdLists[list];
        for (const ImDrawCmd& command : source.CmdBuffer) {
            vertices_.resize(command.ElemCount);
            for (unsigned i = 0; i < command.ElemCount; ++i) {
                const ImDrawVert& vertex =
                    source.VtxBuffer.Data[command.VtxOffset + source.IdxBuffer.Data[command.IdxOffset + i]];
                const auto part = [&](unsigned shift) { return static_cast<uint8_t>(vertex.col >> shift); };
                vertices_[i] = {vertex.pos.x,
                                vertex.pos.y,
                                vertex.uv.x * across,
                                vertex.uv.y * down,
                                {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT),
                                 part(IM_COL32_A_SHIFT)}};
            }
            const ImVec4& clip = command.ClipRect;
            const DrawBatch batch{within(clip.x, size_.width),
                                  within(clip.y, size_.height),
                                  within(clip.z, size_.width),
                                  within(clip.w, size_.height),
                                  command.GetTexID() == texture_numbered(additive_texture),
                                  vertices_};
            if (batch.left < batch.right && batch.top < batch.bottom) draw(batch);
        }
    }
}

void Gui::transcribe(Vec2 centre, std::string_view text) {
    if (!transcribing_) return;
    std::string line(text);
    std::ranges::replace(line, '\n', ' ');
    transcript_ += fmt::format("{:.0f} {:.0f} {}\n", centre.x * scale_, centre.y * scale_, line);
}

}  // namespace tankyard::arena::window
