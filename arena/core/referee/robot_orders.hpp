// What Robocode's robots can do and other bots cannot. None of it is part of the ABI: the referee ignores it
// from a classic tank.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tankyard::arena {

enum class TankKind : uint8_t {
    classic,
    /// An AdvancedRobot or the like.
    robot,
    /// A Robot or JuniorRobot, which takes no damage from walls and has aimed shots.
    plain_robot
};

/// With FIRE: the bullet leaves towards `launch_target`, if that tank was scanned in the last turn with gun
/// and radar together throughout.
inline constexpr uint32_t order_aimed_shot = 1U << 30U;

/// The tank loses its energy and regains none in this round, but keeps its score.
inline constexpr uint32_t order_disable = 1U << 31U;

/// A TankyardRecord by which a robot says, as it loads, that it is a plain one.
inline constexpr uint32_t output_plain_robot = 0x2fe;

/// Robocode allows a message of 32,768 bytes; the rest is for its address.
inline constexpr size_t max_robot_message_bytes = 32'768 + 256;
inline constexpr size_t max_robot_messages_per_turn = 256;

}  // namespace tankyard::arena
