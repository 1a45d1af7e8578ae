// What the browser's viewer draws of one round, noted turn by turn from the referee. It knows no rules.
#pragma once

#include <map>

#include "core/scene/scene.hpp"

namespace tankyard::arena {

class RoundFrames {
public:
    /// On turn 0 and after each step, once the scene has seen it.
    void note_turn(const Round& round, const Scene& scene);

    /// The columns in the order that viewer/frames.js reads them.
    std::string packed(const Scene& scene) const;

private:
    using Column = std::vector<int64_t>;

    /// By turn, up to its death. Angles are in degrees, and never wrap.
    struct TankColumns {
        Column x, y, body, gun, radar, energy;
        int death_turn = -1;
    };

    struct Flight {
        size_t owner = 0;
        int first_turn = 0;
        int turns = 0;
        double power = 0;
        bool missile = false;
        /// Each turn's place for a missile; the first and the latest for a bullet.
        std::vector<Vec2> path;
    };

    void note_flights(const Round& round);

    std::vector<TankColumns> tanks_;
    /// By side: the score so far in this round.
    std::vector<Column> scores_;
    std::vector<Flight> flights_;
    /// By owner and id.
    std::map<std::pair<size_t, int>, size_t> flight_numbers_;
    std::vector<Effect> effects_;
};

/// 0xRRGGBB
uint32_t code_of(Colour colour);

}  // namespace tankyard::arena
