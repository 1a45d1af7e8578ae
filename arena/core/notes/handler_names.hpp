// What the SDK, and Robocode, call the function that handles each event.
#pragma once

#include <tankyard/abi.h>

#include <string_view>

namespace tankyard::arena {

struct HandlerName {
    std::string_view ours{};
    /// Empty where it is just another spelling of ours.
    std::string_view robocodes{};
};

/// Empty for a number that is no event.
constexpr HandlerName handler_of(uint32_t event) {
    if (event < TANKYARD_EVENT_ROUND_STARTED || event >= TANKYARD_OUTPUT_ERROR - 1) return {};
    switch (static_cast<TankyardEventKind>(event)) {
        case TANKYARD_EVENT_ROUND_STARTED: return {"on_round_start"};
        case TANKYARD_EVENT_TANK_DIED: return {"on_tank_death", "onRobotDeath"};
        case TANKYARD_EVENT_BULLET_MISSED: return {"on_bullet_missed"};
        case TANKYARD_EVENT_BULLET_HIT_BULLET: return {"on_bullet_hit_bullet"};
        case TANKYARD_EVENT_BULLET_HIT: return {"on_bullet_hit"};
        case TANKYARD_EVENT_HIT_TANK: return {"on_hit_tank", "onHitRobot"};
        case TANKYARD_EVENT_HIT_WALL: return {"on_hit_wall"};
        case TANKYARD_EVENT_HIT_BY_BULLET: return {"on_hit_by_bullet"};
        case TANKYARD_EVENT_SCAN: return {"on_scan", "onScannedRobot"};
        case TANKYARD_EVENT_MISSILE_SCAN: return {"on_missile_scan"};
        case TANKYARD_EVENT_FIRED: return {"on_fired"};
        case TANKYARD_EVENT_MESSAGE: return {"on_message", "onMessageReceived"};
        case TANKYARD_EVENT_DIED: return {"on_death"};
        case TANKYARD_EVENT_ROUND_ENDED: return {"on_round_end", "onWin"};
        case TANKYARD_EVENT_BATTLE_ENDED: return {"on_battle_end"};
    }
    return {};
}

}  // namespace tankyard::arena
