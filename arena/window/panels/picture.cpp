#include "window/panels/picture.hpp"

#include <fmt/format.h>

#include "window/backend/raster.hpp"
#include "window/field/field_art.hpp"
#include "window/panels/score_panel.hpp"
#include "window/panels/title_bar.hpp"
#include "window/ui/widgets.hpp"

namespace tankyard::arena::window {

std::string picture_of(const Player& player, Viewpoint viewpoint, Camera camera) {
    constexpr Pixels size{1920, 1080};
    const auto paint = [&](Box screen) {
        Box title_bar = take_title_bar(screen);
        text(title_bar.take_right(120), fmt::format("Turn {}", player.moment().turn), Face::strong,
             theme::muted, Align::right);
        text(title_bar, title_of(player.header().lineup.side_names), Face::strong, theme::ink);
        Box side = screen.take_right(350, 12);
        score_panel(side.take_top(score_panel_height(player, side.height * 0.7), 12), player, viewpoint);
        news_panel(side, player);
        const Clip clip(screen);
        draw_field(camera.project(player.header().setup.rules.field, screen), player, viewpoint);
    };
    Gui gui;
    // The first frame finds which characters are needed, and how large the lists are.
    gui.frame(size, 0, paint);
    gui.frame(size, 0, paint);
    Raster raster(size);
    gui.for_each_batch([&](const DrawBatch& batch) { raster.draw(batch, gui.atlas()); });
    return raster.png();
}

}  // namespace tankyard::arena::window
