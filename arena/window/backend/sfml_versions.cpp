#include "window/backend/sfml_versions.hpp"

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Event.hpp>

namespace tankyard::arena::window::sfml {
namespace {

sf::Vector2u unsigned_size(Pixels size) {
    return sf::Vector2u(sf::Vector2i(size.width, size.height));
}

sf::View view_in_pixels(const sf::RenderWindow& screen) {
    return sf::View(sf::FloatRect({0, 0}, sf::Vector2f(screen.getSize())));
}

}  // namespace

#if SFML_VERSION_MAJOR >= 3

Pixels desktop_size() {
    const sf::Vector2i size(sf::VideoMode::getDesktopMode().size);
    return {size.x, size.y};
}

void open(sf::RenderWindow& screen, const char* title, Pixels size) {
    if (size == Pixels{}) return screen.create(sf::VideoMode::getDesktopMode(), title, sf::State::Fullscreen);
    screen.create(sf::VideoMode(unsigned_size(size)), title);
}

bool take_event(sf::RenderWindow& screen, Listener& listener) {
    using Event = sf::Event;
    const std::optional<Event> event = screen.pollEvent();
    if (!event) return false;
    const auto button = [&](const auto& change, bool down) {
        listener.on_pointer(change.position.x, change.position.y);
        listener.on_button(change.button, down);
    };
    const auto key = [&](const auto& change, bool down) {
        listener.on_key({change.code, down, change.control, change.shift});
    };
    if (event->is<Event::Closed>()) listener.on_close();
    if (event->is<Event::FocusLost>()) listener.on_focus_lost();
    if (const auto* move = event->getIf<Event::MouseMoved>())
        listener.on_pointer(move->position.x, move->position.y);
    if (const auto* press = event->getIf<Event::MouseButtonPressed>()) button(*press, true);
    if (const auto* release = event->getIf<Event::MouseButtonReleased>()) button(*release, false);
    if (const auto* scroll = event->getIf<Event::MouseWheelScrolled>())
        listener.on_wheel(scroll->wheel == sf::Mouse::Wheel::Vertical, scroll->delta);
    if (const auto* press = event->getIf<Event::KeyPressed>()) key(*press, true);
    if (const auto* release = event->getIf<Event::KeyReleased>()) key(*release, false);
    if (const auto* text = event->getIf<Event::TextEntered>()) listener.on_character(text->unicode);
    return true;
}

bool resize(sf::Texture& texture, Pixels size) {
    return texture.resize(unsigned_size(size));
}

void clip(sf::RenderWindow& screen, sf::IntRect area) {
    sf::View view = view_in_pixels(screen);
    const auto share = [&](sf::Vector2i point) {
        return sf::Vector2f(point).componentWiseDiv(view.getSize());
    };
    // From its two corners, so that rounding cannot take it past the edge.
    view.setScissor({share(area.position), share(area.position + area.size) - share(area.position)});
    screen.setView(view);
}

#else

Pixels desktop_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {static_cast<int>(desktop.width), static_cast<int>(desktop.height)};
}

void open(sf::RenderWindow& screen, const char* title, Pixels size) {
    if (size == Pixels{}) return screen.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen);
    screen.create(sf::VideoMode(unsigned_size(size).x, unsigned_size(size).y), title);
}

bool take_event(sf::RenderWindow& screen, Listener& listener) {
    using Event = sf::Event;
    Event event{};
    if (!screen.pollEvent(event)) return false;
    switch (event.type) {
        case Event::Closed: listener.on_close(); break;
        case Event::LostFocus: listener.on_focus_lost(); break;
        case Event::MouseMoved: listener.on_pointer(event.mouseMove.x, event.mouseMove.y); break;
        case Event::MouseButtonPressed:
        case Event::MouseButtonReleased:
            listener.on_pointer(event.mouseButton.x, event.mouseButton.y);
            listener.on_button(event.mouseButton.button, event.type == Event::MouseButtonPressed);
            break;
        case Event::MouseWheelScrolled:
            listener.on_wheel(event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel,
                              event.mouseWheelScroll.delta);
            break;
        case Event::KeyPressed:
        case Event::KeyReleased:
            listener.on_key(
                {event.key.code, event.type == Event::KeyPressed, event.key.control, event.key.shift});
            break;
        case Event::TextEntered: listener.on_character(event.text.unicode); break;
        default: break;
    }
    return true;
}

bool resize(sf::Texture& texture, Pixels size) {
    return texture.create(unsigned_size(size).x, unsigned_size(size).y);
}

void clip(sf::RenderWindow& screen, sf::IntRect area) {
    screen.setView(view_in_pixels(screen));
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.left, static_cast<int>(screen.getSize().y) - area.top - area.height, area.width,
              area.height);
}

#endif

}  // namespace tankyard::arena::window::sfml
