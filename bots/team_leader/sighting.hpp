// The one message of the sample team.
#pragma once

#include <tankyard/mover.hpp>

/// The enemy to attack, as it was when the message was sent.
struct Sighting {
    tankyard::Mover target;
};
