#include "window/backend/display.hpp"

#include <imgui.h>

#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "core/scene/colour.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "window/backend/sfml_remarks.hpp"
#include "window/backend/sfml_versions.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {
namespace {

using sfml::KeyCode;

constexpr std::chrono::microseconds frame_interval{16'600};
constexpr std::chrono::milliseconds idle_frame_interval{100};
/// Dear ImGui takes a few frames to settle after input.
constexpr int frames_after_input = 4;
constexpr double longest_frame_seconds = 0.25;

constexpr std::array<std::pair<KeyCode, Key>, 11> named_keys{{{KeyCode::Enter, key::enter},
                                                              {KeyCode::Left, key::left},
                                                              {KeyCode::Right, key::right},
                                                              {KeyCode::Up, key::up},
                                                              {KeyCode::Down, key::down},
                                                              {KeyCode::PageUp, key::page_up},
                                                              {KeyCode::PageDown, key::page_down},
                                                              {KeyCode::Home, key::home},
                                                              {KeyCode::End, key::end},
                                                              {KeyCode::Tab, key::tab},
                                                              {KeyCode::Escape, key::escape}}};

constexpr std::array<std::pair<KeyCode, ImGuiKey>, 13> editing_keys{{{KeyCode::Tab, ImGuiKey_Tab},
                                                                     {KeyCode::Left, ImGuiKey_LeftArrow},
                                                                     {KeyCode::Right, ImGuiKey_RightArrow},
                                                                     {KeyCode::Home, ImGuiKey_Home},
                                                                     {KeyCode::End, ImGuiKey_End},
                                                                     {KeyCode::Delete, ImGuiKey_Delete},
                                                                     {KeyCode::Backspace, ImGuiKey_Backspace},
                                                                     {KeyCode::Enter, ImGuiKey_Enter},
                                                                     {KeyCode::Escape, ImGuiKey_Escape},
                                                                     {KeyCode::A, ImGuiKey_A},
                                                                     {KeyCode::C, ImGuiKey_C},
                                                                     {KeyCode::V, ImGuiKey_V},
                                                                     {KeyCode::X, ImGuiKey_X}}};

/// 0 for a key that only counts by the character that it types.
Key key_of(KeyCode code) {
    if (code >= KeyCode::A && code <= KeyCode::Z)
        return U'a' + static_cast<Key>(code) - static_cast<Key>(KeyCode::A);
    const auto* named = std::ranges::find(named_keys, code, [](const auto& pair) { return pair.first; });
    return named == named_keys.end() ? 0 : named->second;
}

void tell_imgui(const sfml::KeyChange& event) {
    const bool down = event.down;
    ImGuiIO& io = ImGui::GetIO();
    const bool control =
        event.code == KeyCode::LControl || event.code == KeyCode::RControl ? down : event.control;
    const bool shift = event.code == KeyCode::LShift || event.code == KeyCode::RShift ? down : event.shift;
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
#else
    io.KeyCtrl = control;
    io.KeyShift = shift;
#endif
    for (const auto& [code, name] : editing_keys) {
        if (code != event.code) continue;
#if IMGUI_VERSION_NUM >= 18900
        io.AddKeyEvent(name, down);
#else
        io.KeyMap[name] = code;
        io.KeysDown[code] = down;
#endif
    }
}

void share_clipboard() {
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* chars) {
        const std::string_view text = chars;
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    };
    ImGui::GetIO().GetClipboardTextFn = [](void*) {
        static std::string text;
        const auto bytes = sf::Clipboard::getString().toUtf8();
        return text.assign(bytes.begin(), bytes.end()).c_str();
    };
}

Pixels size_for_desktop() {
    const Pixels desktop = sfml::desktop_size();
    const double fit = std::min(desktop.width / 1280.0, desktop.height / 720.0);
    const double scale = fit < 1 ? std::max(fit, 0.5) : std::max(1.0, std::floor(fit * 0.85 * 4) / 4);
    return {static_cast<int>(1280 * scale), static_cast<int>(720 * scale)};
}

}  // namespace

class Display::Window : sfml::Listener {
public:
    explicit Window(Pixels size) : windowed_size_(size.width > 0 ? size : size_for_desktop()) {
        if (transcript_file_) gui_.keep_transcript();
        share_clipboard();
        open();
    }

    bool is_open() const { return !closed_; }
    bool is_idle() const { return frames_owed_ == 0; }

    /// Dear ImGui looks at buttons once a frame, so this stops at each change that it must see.
    void take_events() {
        while (!must_paint_ && sfml::take_event(screen_, *this)) frames_owed_ = frames_after_input;
    }

    void frame(double seconds, const Painter& paint) {
        take_events();
        const Pixels size{static_cast<int>(screen_.getSize().x), static_cast<int>(screen_.getSize().y)};
        bool moving = false;
        gui_.frame(size, seconds, [&](Box box) { moving = paint({box, seconds, keys_}); });
        frames_owed_ = moving ? frames_after_input : std::max(frames_owed_ - 1, 0);
        keys_.pressed.clear();
        must_paint_ = false;
        draw(size);
        if (transcript_file_) write_file(transcript_file_, gui_.transcript());
    }

private:
    void open() {
        sfml::open(screen_, "Tankyard", full_screen_ ? Pixels{} : windowed_size_);
        if (!screen_.isOpen() || !screen_.setActive()) {
            throw std::runtime_error("cannot open the window: " + printable(remarks_.text.str()));
        }
        // SFML 2.5 centres a window by its width in both directions.
        const Pixels desktop = sfml::desktop_size();
        if (!full_screen_) {
            screen_.setPosition(
                {(desktop.width - windowed_size_.width) / 2, (desktop.height - windowed_size_.height) / 2});
        }
        screen_.setVerticalSyncEnabled(true);
        keys_.held.clear();
    }

    void on_close() override { closed_ = true; }
    void on_focus_lost() override { keys_.held.clear(); }

    void on_pointer(int x, int y) override {
        ImGui::GetIO().MousePos = {static_cast<float>(x), static_cast<float>(y)};
    }

    void on_button(sf::Mouse::Button button, bool down) override {
        if (button > sf::Mouse::Button::Right) return;
        ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
        must_paint_ = true;
    }

    void on_wheel(bool vertical, float steps) override {
        (vertical ? ImGui::GetIO().MouseWheel : ImGui::GetIO().MouseWheelH) += steps;
    }

    void on_key(const sfml::KeyChange& event) override {
        tell_imgui(event);
        must_paint_ = is_typing();
        const Key key = key_of(event.code);
        if (!event.down) keys_.held.erase(key);
        if (!event.down) return;
        if (event.control && key == 'q') closed_ = true;
        if (event.code == KeyCode::F11) {
            full_screen_ = !full_screen_;
            open();
        }
        if (is_typing() || key == 0) return;
        keys_.held.insert(key);
        if (key >= key::left) keys_.pressed.push_back({key, event.shift});
    }

    void on_character(Key character) override {
        if (character < ' ') return;
        if (is_typing()) return ImGui::GetIO().AddInputCharacter(character);
        const bool capital = character >= 'A' && character <= 'Z';
        keys_.pressed.push_back({capital ? character - 'A' + 'a' : character, capital});
    }

    void draw(Pixels size) {
        const Atlas& atlas = gui_.atlas();
        if (atlas.version != atlas_version_) {
            if (!sfml::resize(texture_, atlas.size)) {
                throw std::runtime_error(
                    "the graphics driver cannot hold the fonts; make the window smaller");
            }
            texture_.update(atlas.rgba);
            texture_.setSmooth(true);
            atlas_version_ = atlas.version;
        }
        const auto byte = [](double part) { return static_cast<uint8_t>(std::lround(part * 255)); };
        const sf::IntRect whole({0, 0}, {size.width, size.height});
        sfml::clip(screen_, whole);
        screen_.clear({byte(theme::backdrop.red), byte(theme::backdrop.green), byte(theme::backdrop.blue)});
        gui_.for_each_batch([&](const DrawBatch& batch) {
            sfml::clip(screen_,
                       {{batch.left, batch.top}, {batch.right - batch.left, batch.bottom - batch.top}});
            draw(batch);
        });
        sfml::clip(screen_, whole);
        screen_.display();
    }

    void draw(const DrawBatch& batch) {
        vertices_.resize(batch.vertices.size());
        for (size_t i = 0; i < vertices_.size(); ++i) {
            const Vertex& vertex = batch.vertices[i];
            vertices_[i].position = {vertex.x, vertex.y};
            vertices_[i].texCoords = {vertex.u, vertex.v};
            vertices_[i].color = {vertex.rgba[0], vertex.rgba[1], vertex.rgba[2], vertex.rgba[3]};
        }
        sf::RenderStates states(batch.additive ? sf::BlendAdd : sf::BlendAlpha);
        // Only text needs the atlas, and a software renderer is much faster without it.
        const auto is_glyph = [&](size_t i) { return vertices_[i].texCoords != vertices_[i + 1].texCoords; };
        for (size_t first = 0, end = 0; first < vertices_.size(); first = end) {
            while (end < vertices_.size() && is_glyph(end) == is_glyph(first)) end += 3;
            states.texture = is_glyph(first) ? &texture_ : nullptr;
            screen_.draw(&vertices_[first], end - first, sf::PrimitiveType::Triangles, states);
        }
    }

    SfmlRemarks remarks_;
    const char* transcript_file_ = std::getenv("TANKYARD_TRANSCRIPT");
    Pixels windowed_size_;
    Gui gui_;
    sf::RenderWindow screen_;
    sf::Texture texture_;
    int atlas_version_ = 0;
    std::vector<sf::Vertex> vertices_;
    Keys keys_;
    bool full_screen_ = false;
    bool closed_ = false;
    bool must_paint_ = false;
    int frames_owed_ = frames_after_input;
};

Display::Display(Pixels size) : window_(std::make_unique<Window>(size)) {}

Display::~Display() = default;

void Display::frame(double seconds, const Painter& paint) {
    window_->frame(seconds, paint);
}

void Display::run(const Painter& paint, const std::stop_token& stop) {
    using std::chrono::steady_clock;
    for (auto last = steady_clock::now(); window_->is_open() && !stop.stop_requested();) {
        const auto start = steady_clock::now();
        frame(std::min(std::chrono::duration<double>(start - last).count(), longest_frame_seconds), paint);
        last = start;
        std::this_thread::sleep_until(start + frame_interval);
        while (window_->is_idle() && steady_clock::now() < start + idle_frame_interval) {
            std::this_thread::sleep_for(frame_interval / 2);
            window_->take_events();
        }
    }
}

}  // namespace tankyard::arena::window
