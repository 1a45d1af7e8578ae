// All that the window needs which SFML 2 and SFML 3 spell differently.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include "window/ui/gui.hpp"

namespace tankyard::arena::window::sfml {

using KeyCode = sf::Keyboard::Key;

struct KeyChange {
    KeyCode code;
    bool down;
    /// As they were before this change.
    bool control;
    bool shift;
};

/// What take_event() calls.
class Listener {
public:
    virtual ~Listener() = default;
    virtual void on_close() = 0;
    virtual void on_focus_lost() = 0;
    virtual void on_pointer(int x, int y) = 0;
    virtual void on_button(sf::Mouse::Button button, bool down) = 0;
    virtual void on_wheel(bool vertical, float steps) = 0;
    virtual void on_key(const KeyChange& change) = 0;
    virtual void on_character(char32_t character) = 0;
};

Pixels desktop_size();

/// With no size, it fills the screen.
void open(sf::RenderWindow& screen, const char* title, Pixels size);

/// False if no event was waiting.
bool take_event(sf::RenderWindow& screen, Listener& listener);

/// False if the graphics driver cannot hold it.
bool resize(sf::Texture& texture, Pixels size);

/// From now on a unit is a pixel, and only what lies within `area` is drawn or cleared.
void clip(sf::RenderWindow& screen, sf::IntRect area);

}  // namespace tankyard::arena::window::sfml
