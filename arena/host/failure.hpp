// Turns the way in which a bot's process ended into words for its author.
#pragma once

#include "host/channel.hpp"
#include "host/limits.hpp"
#include "host/plugin_image.hpp"
#include "referee/result.hpp"

namespace tankyard::arena {

struct Failure {
    FaultCause cause;
    std::string detail;
};

/// `status` is waitpid's, if the process is gone. `words` came from the bot and may be anything.
Failure describe_ending(const channel::LastWords& words, std::optional<int> status, const PluginImage& plugin,
                        const Limits& limits);

Failure out_of_memory(const Limits& limits);
Failure malformed_reply();

}  // namespace tankyard::arena
