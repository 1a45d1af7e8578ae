#pragma once

#include <optional>

#include "runtime/native/loaded_bot.hpp"
#include "runtime/native/plugin_image.hpp"
#include "runtime/native/shared_code.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

/// A bot in this process. Loading a plugin costs a tenth of a simple duel, so where no bot could tell, its
/// copy stays loaded and serves the next bot of that plugin.
class ResidentBot {
public:
    struct Copy {
        Descriptor file;
        /// Set if it stays loaded.
        std::optional<SharedCode> code{};
    };

    /// `plugin` must outlive it.
    ResidentBot(const PluginImage& plugin, const TankyardSetup& setup, TankyardOutbox& outbox);
    ResidentBot(const ResidentBot&) = delete;
    ResidentBot& operator=(const ResidentBot&) = delete;
    ~ResidentBot();

    LoadedBot& bot() { return bot_; }

private:
    const PluginImage& plugin_;
    Copy copy_;
    LoadedBot bot_;
};

}  // namespace tankyard::arena
