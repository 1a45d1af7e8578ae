// Things to click, placed by boxes. An `id` or label must be unique in its layer or scroll area.
#pragma once

#include <functional>
#include <optional>

#include "window/ui/paint.hpp"

namespace tankyard::arena::window {

/// What the mouse is doing to a box. Where boxes overlap, the one that is asked about first has the mouse.
struct Touch {
    bool hovered = false;
    /// The left button went down on it, and is still down.
    bool held = false;
    /// Released on it, without having been dragged.
    bool clicked = false;
    bool right_held = false;
    Vec2 mouse;
    Vec2 dragged;
    double wheel = 0;
};

Touch touch(Box box, std::string_view id);

enum class Emphasis { plain, quiet, chosen, primary };

bool button(Box box, std::string_view label, Emphasis emphasis = Emphasis::plain);
double button_width(std::string_view label);

enum class Icon { play, pause, step_back, step_on, previous, next, minus, plus, close, sound, muted };

/// `hint` shows while the mouse is on it.
bool icon_button(Box box, Icon icon, std::string_view hint, Emphasis emphasis = Emphasis::quiet);

/// Shows `words` while the mouse is on the box, which it leaves free to be clicked.
void explain(Box box, std::string_view words);

/// One choice among several, side by side. True if it was changed.
bool segments(Box box, std::span<const std::string_view> labels, size_t& chosen);

/// A whole row that can be clicked, lit under the mouse or when chosen.
bool row_button(Box box, std::string_view id, bool chosen = false);

void check_mark(Box box, bool checked);

/// A check mark with its label. True if it was changed.
bool check_box(Box box, std::string_view label, bool& checked);

/// True when Enter is pressed in it.
bool text_field(Box box, const char* id, std::string& value, const char* placeholder);
/// The same, under its label.
bool labelled_field(Box box, const char* label, std::string& value, const char* placeholder = "");
/// Puts the cursor in the next text field that is painted.
void focus_next_field();
bool is_typing();

/// A panel with a heading, if there is one. Gives the room inside.
Box card(Box box, std::string_view heading = {}, std::string_view aside = {});

/// A bar filled to `share`.
void meter(Box box, double share, Colour colour);

/// While one lasts, painting goes to a box that scrolls over taller or wider content.
class Scroll {
public:
    Scroll(Box box, const char* id, Vec2 content_size);
    Scroll(Box box, const char* id, double content_height) : Scroll(box, id, Vec2{0, content_height}) {}
    ~Scroll();
    Scroll(const Scroll&) = delete;
    Scroll& operator=(const Scroll&) = delete;

    /// Where the whole content lies on the screen.
    Box content() const { return content_; }

private:
    Box content_;
};

/// A scrolling list that paints only the rows on show.
void rows(Box box, const char* id, size_t count, double row_height,
          const std::function<void(size_t, Box)>& paint);

/// While one lasts, painting goes to a sheet that covers the screen. An overlay takes the mouse from the
/// base.
class Layer {
public:
    enum class Level { base, overlay };

    explicit Layer(Level level);
    ~Layer();
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
};

/// While one lasts, painting goes to a sheet in the middle of the dimmed screen, which alone has the mouse.
class Dialog {
public:
    Dialog(Vec2 size, std::string_view title);

    /// The room under the title.
    Box content() const { return content_; }

private:
    Layer layer_{Layer::Level::overlay};
    Box content_;
};

}  // namespace tankyard::arena::window
