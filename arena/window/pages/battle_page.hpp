#pragma once

#include <functional>

#include "window/field/camera.hpp"
#include "window/panels/inspector.hpp"
#include "window/panels/playback_bar.hpp"
#include "window/playback/watched_battle.hpp"
#include "window/ui/keys.hpp"

namespace tankyard::arena::window {

/// The field with its panels, and all the keys that act on a battle.
class BattlePage {
public:
    /// Fills the lower part of the side bar while no tank is selected.
    using SidePanel = std::function<void(Box)>;

    void show(LiveBattleSetup setup, Chart chart = Chart::whole);
    void show(std::shared_ptr<const Recording> recording, std::optional<Moment> paused_at);

    /// Gives whether anything is moving.
    bool frame(Box page, double seconds, const Keys& keys, const SidePanel& side_panel = {});

    /// Said over the field until a bot is reloaded.
    void advise(std::string words) { advice_ = std::move(words); }

    /// Empty until the battle has begun.
    std::string title();
    /// For how long the battle's end has been on show, with nobody pausing or driving.
    double seconds_over() const { return seconds_over_; }
    WatchedBattle& watched() { return watched_; }

private:
    void press(Keys::Press press, Player& player);
    void toggle_follow();
    void save_picture(const Player& player);
    void say(std::string words, Colour colour = theme::good);

    void field_panel(Box box, const Player& player, const Keys& keys);
    void point_at_field(Box box, const Projection& view, const Player& player, const Keys& keys);
    void show_notices(Box area);
    void side_bar(Box box, const Player& player, const SidePanel& side_panel);
    void tank_panel(Box box, const Player& player, size_t seat);
    void carry_out_requests();

    WatchedBattle watched_;
    Pace pace_;
    Chart chart_ = Chart::whole;
    Viewpoint viewpoint_;
    Camera camera_;
    bool following_ = false;
    InspectorState inspector_;
    /// They outlast a restart or a reload, which make a new player.
    Breakpoints breakpoints_;
    double firepower_ = 2;
    double seconds_over_ = 0;
    /// These end the player, so they wait for the end of the frame.
    bool restart_requested_ = false;
    bool drive_requested_ = false;
    std::string advice_;
    std::string remark_;
    Colour remark_colour_;
    double remark_seconds_ = 0;
};

}  // namespace tankyard::arena::window
