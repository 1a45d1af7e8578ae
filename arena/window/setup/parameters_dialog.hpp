#pragma once

#include "loading/bot_argument.hpp"
#include "window/setup/bot_check.hpp"
#include "window/ui/keys.hpp"

namespace tankyard::arena::window {

/// A field for each parameter of a bot, or of each member of a team.
class ParametersDialog {
public:
    /// InputError if the bot's files have gone.
    explicit ParametersDialog(const CheckedBot& bot);

    enum class Outcome { open, cancelled, applied, copied };
    Outcome frame(const Keys& keys);

    /// The bot with the values that were typed. A field that is empty keeps its default.
    std::string argument() const;

private:
    struct Setting {
        size_t member = 0;
        DeclaredParameter declared;
        std::string value;
    };

    std::string title_;
    BotArgument argument_;
    std::vector<Setting> settings_;
};

}  // namespace tankyard::arena::window
