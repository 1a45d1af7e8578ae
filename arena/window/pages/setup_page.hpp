#pragma once

#include "window/pages/content.hpp"
#include "window/panels/file_dialog.hpp"
#include "window/setup/bot_list.hpp"
#include "window/setup/setup_form.hpp"

namespace tankyard::arena::window {

/// Chooses the bots and rules of a new battle or tournament.
class SetupPage {
public:
    enum class Kind { battle, tournament };

    /// Starts from the set-up in `remembered`, if there is one, and else from `current`.
    SetupPage(const TournamentSetup& current, const Settings& remembered, FileDialog& files);

    /// Gives what was started, once its bots have been admitted.
    std::optional<Content> frame(Box page, Kind kind, const Keys& keys);
    bool has_dialog() const { return bots_.has_dialog(); }
    bool is_busy() const { return starting_.is_busy() || bots_.is_checking(); }

    /// For the next run, if it has been changed or started.
    void remember(bool started = false);

private:
    Settings settings() const;
    void bots_panel(Box box, Kind kind, const Keys& keys);
    void start_panel(Box box, Kind kind);
    void start(Kind kind);
    void start_new_bot(const std::filesystem::path& folder);

    PlayOptions options_;
    FileDialog& files_;
    BotList bots_;
    SetupForm form_;
    Settings first_settings_;
    std::string typed_bot_;
    std::string problem_;
    /// The folder of a bot that has just been made, and is yet to be listed.
    std::filesystem::path new_bot_;
    /// Start was pressed, and waits for the bots' checks.
    bool start_requested_ = false;
    Task<Content> starting_;
};

}  // namespace tankyard::arena::window
