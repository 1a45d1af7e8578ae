#pragma once

#include <memory>
#include <stop_token>

#include "window/ui/gui.hpp"
#include "window/ui/keys.hpp"

namespace tankyard::arena::window {

/// The SFML window, and Dear ImGui's back end for it. F11 switches to the full screen, and Ctrl+Q closes it.
class Display {
public:
    struct Tick {
        Box screen;
        /// Since the last frame.
        double seconds = 0;
        const Keys& keys;
    };

    /// Gives whether anything is moving.
    using Painter = std::function<bool(const Tick&)>;

    /// With no size, it picks one to suit the desktop. problem_with_display() must be nothing.
    explicit Display(Pixels size = {});
    ~Display();

    /// Paints up to 60 frames a second, and fewer while nothing moves, until the window is closed or `stop`.
    void run(const Painter& paint, const std::stop_token& stop = {});

    /// One frame, with no pause after it.
    void frame(double seconds, const Painter& paint);

private:
    class Window;
    std::unique_ptr<Window> window_;
};

}  // namespace tankyard::arena::window
