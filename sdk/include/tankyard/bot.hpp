// The header that every bot includes. docs/sdk.md is the reference.
//
//     class Spinner : public tankyard::Bot {
//         void on_turn() override { turn_gun(tankyard::degrees(10)); }
//         void on_scan(const tankyard::Scan&) override { fire(1); }
//     };
//     TANKYARD_BOT(Spinner)
#pragma once

#include <tankyard/detail/plugin.hpp>
#include <tankyard/parameter.hpp>

/// Makes `Class`, which derives from tankyard::Bot, the plugin's bot. Write it once, outside any namespace.
#define TANKYARD_BOT(Class)                              \
    extern "C" const TankyardPlugin* tankyard_plugin() { \
        return &::tankyard::detail::plugin_for<Class>;   \
    }
