#pragma once

#include "tournament/tournament.hpp"
#include "window/setup/settings.hpp"
#include "window/ui/box.hpp"

namespace tankyard::arena::window {

/// The set-up page's choices other than its bots, as they were typed.
class SetupForm {
public:
    /// With this tournament's choices, but for those in `settings`.
    SetupForm(const TournamentSetup& current, const Settings& settings);

    void store(Settings& settings) const;

    void format_panel(Box box);
    void rules_panel(Box box);
    void event_panel(Box box);

    const Format& format() const;
    bool is_seeded() const { return format().eliminates && flag("seeded"); }
    bool wants_show() const { return flag("show"); }

    // These throw InputError, which names the field that is wrong.

    /// Without its entrants.
    BattleJob battle() const;
    /// Without its entrants.
    TournamentSetup tournament() const;

private:
    bool flag(const std::string& key) const { return values_.at(key) == "true"; }
    void flag_box(Box box, const std::string& key, std::string_view label, std::string_view meaning);
    BattleRules chosen_rules() const;
    uint64_t chosen_seed(std::optional<uint64_t> stored) const;

    /// For what the form has no field for.
    TournamentSetup base_;
    Settings values_;
};

}  // namespace tankyard::arena::window
