#pragma once

#include <array>

namespace tankyard::arena {

struct Score {
    double survival = 0;
    double last_survivor = 0;
    double bullet_damage = 0;
    double bullet_kill = 0;
    double ram_damage = 0;
    double ram_kill = 0;

    double total() const {
        return survival + last_survivor + bullet_damage + bullet_kill + ram_damage + ram_kill;
    }
    Score& operator+=(const Score& other);
    bool operator==(const Score&) const = default;
};

struct ScorePart {
    /// As in JSON, CSV and the database.
    const char* key;
    double Score::* points;
};

inline constexpr std::array<ScorePart, 6> score_parts{{
    {"survival", &Score::survival},
    {"last_survivor", &Score::last_survivor},
    {"bullet_damage", &Score::bullet_damage},
    {"bullet_kill", &Score::bullet_kill},
    {"ram_damage", &Score::ram_damage},
    {"ram_kill", &Score::ram_kill},
}};

inline Score& Score::operator+=(const Score& other) {
    for (const ScorePart& part : score_parts) this->*part.points += other.*part.points;
    return *this;
}

}  // namespace tankyard::arena
