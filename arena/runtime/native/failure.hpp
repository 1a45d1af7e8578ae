// Turns the way in which a bot's process ended into words for its author.
#pragma once

#include "core/protocol/failure.hpp"
#include "runtime/limits.hpp"
#include "runtime/native/channel.hpp"
#include "runtime/native/plugin_image.hpp"

namespace tankyard::arena {

/// `status` is waitpid's, if the process is gone. `report` came from the bot and may be anything.
Failure describe_ending(const channel::CrashReport& report, std::optional<int> status,
                        const PluginImage& plugin, const Limits& limits);

}  // namespace tankyard::arena
