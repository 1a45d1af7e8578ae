#include "window/show/show_art.hpp"

#include "window/field/tank_art.hpp"

namespace tankyard::arena::window {

TankColours Cast::colours_of(size_t entrant) const {
    const auto found = colours.find(entrant);
    return found == colours.end() ? TankColours::plain(theme::muted) : found->second;
}

std::string Cast::seed(size_t entrant) const {
    return plan.pairings.seeded ? std::to_string(entrant + 1) : "";
}

double eased(double seconds, double start, double duration) {
    const double left = 1 - std::clamp((seconds - start) / duration, 0.0, 1.0);
    return 1 - left * left * left;
}

void screen_heading(Box& page, std::string_view heading, std::string_view detail) {
    const Box line = page.take_top(68);
    text(line, heading, face_that_fits(line.width, heading, {Face::banner, Face::title}), theme::ink,
         Align::centre);
    text(page.take_top(26, 8), detail, Face::body, theme::muted, Align::centre);
}

void draw_spotlit_tank(Vec2 centre, double size, Angle heading, const TankColours& colours) {
    glow(centre, size * 1.05, colours.key.faded(0.35));
    draw_tank({centre, size / 50}, {{}, heading, heading, heading}, {colours});
}

}  // namespace tankyard::arena::window
