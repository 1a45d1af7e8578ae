#include "window/backend/display_check.hpp"

#include <cstdlib>

#include "support/text.hpp"

#include <GL/glx.h>

namespace tankyard::arena::window {

std::optional<std::string> problem_with_display() {
    const std::string cure =
        ". Run it on a desktop, or without a window: leave out --watch, and give a replay --verify or --png";
    const char* name = std::getenv("DISPLAY");
    if (!name || !*name) return "the window needs a display, and DISPLAY is not set" + cure;
    // Kept open: an X server with no other client resets when its last one leaves, and refuses the next.
    static ::Display* const display = XOpenDisplay(nullptr);
    if (!display)
        return "the window needs a display, and DISPLAY=" + in_quotes(name) + " does not answer" + cure;
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
    XVisualInfo* visual = glXQueryExtension(display, nullptr, nullptr)
                              ? glXChooseVisual(display, DefaultScreen(display), wanted)
                              : nullptr;
    if (!visual)
        return "the display " + in_quotes(name) + " has no OpenGL (on Debian, install libgl1-mesa-dri)" +
               cure;
    XFree(visual);
    return std::nullopt;
}

}  // namespace tankyard::arena::window
