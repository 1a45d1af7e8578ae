#pragma once

#include <span>

#include "runtime/native/plugin_image.hpp"

namespace tankyard::arena {

/// " in Bot::aim() at bot.cpp:12" for the innermost of `frames` that is the author's own code, with as much
/// as the plugin's symbols tell; empty if they tell nothing. A zero ends the frames.
std::string describe_place(const PluginImage& plugin, std::span<const uint64_t> frames);

}  // namespace tankyard::arena
