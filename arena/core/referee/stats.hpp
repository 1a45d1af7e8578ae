// What a tank did and suffered. Statistics explain a score; they have no effect on the battle or its hash.
#pragma once

#include <array>

namespace tankyard::arena {

/// Of one tank in one round, or a sum of those. Counts are doubles too, so that one list covers every field.
/// Damage is the energy really lost: a killing hit counts only for what its victim had left.
struct Stats {
    /// Bullets and missiles.
    double shots = 0;
    /// On enemies.
    double hits = 0;
    double friendly_hits = 0;
    /// Its shots that ended by meeting another tank's.
    double intercepted = 0;
    double hits_taken = 0;
    double wall_hits = 0;
    /// Collisions with enemies that it drove into.
    double rams = 0;
    double turns_alive = 0;

    /// On shots.
    double energy_spent = 0;
    /// From hits.
    double energy_gained = 0;
    /// By the inactivity rule, or by the death of its team's leader.
    double energy_drained = 0;

    /// To enemies, by its shots and by its own rams.
    double bullet_damage_dealt = 0;
    double ram_damage_dealt = 0;
    /// From anyone. A collision hurts both tanks.
    double bullet_damage_taken = 0;
    double ram_damage_taken = 0;
    double wall_damage_taken = 0;

    /// False for a battle that was stored without statistics.
    bool known() const { return turns_alive > 0; }
    /// From 0 to 1; 0 if it never fired.
    double hit_rate() const { return shots > 0 ? hits / shots : 0; }
    double damage_dealt() const { return bullet_damage_dealt + ram_damage_dealt; }
    double damage_taken() const { return bullet_damage_taken + ram_damage_taken + wall_damage_taken; }

    Stats& operator+=(const Stats& other);
    bool operator==(const Stats&) const = default;
};

struct StatField {
    /// As in CSV and the database.
    const char* key;
    /// For people.
    const char* label;
    double Stats::* value;
    /// A whole number.
    bool is_count = false;
};

/// Stored in this order, so new fields go at the end.
inline constexpr std::array<StatField, 16> stat_fields{{
    {"shots", "Shots", &Stats::shots, true},
    {"hits", "Hits", &Stats::hits, true},
    {"friendly_hits", "Hits on teammates", &Stats::friendly_hits, true},
    {"intercepted", "Shots intercepted", &Stats::intercepted, true},
    {"hits_taken", "Hits taken", &Stats::hits_taken, true},
    {"wall_hits", "Wall hits", &Stats::wall_hits, true},
    {"rams", "Rams", &Stats::rams, true},
    {"turns_alive", "Turns alive", &Stats::turns_alive, true},
    {"energy_spent", "Energy spent on shots", &Stats::energy_spent},
    {"energy_gained", "Energy gained by hits", &Stats::energy_gained},
    {"energy_drained", "Energy drained", &Stats::energy_drained},
    {"damage_dealt_bullets", "Damage dealt by bullets", &Stats::bullet_damage_dealt},
    {"damage_dealt_rams", "Damage dealt by rams", &Stats::ram_damage_dealt},
    {"damage_taken_bullets", "Damage taken from bullets", &Stats::bullet_damage_taken},
    {"damage_taken_rams", "Damage taken from rams", &Stats::ram_damage_taken},
    {"damage_taken_walls", "Damage taken from walls", &Stats::wall_damage_taken},
}};
static_assert(sizeof(Stats) == stat_fields.size() * sizeof(double), "list every field in stat_fields");

inline Stats& Stats::operator+=(const Stats& other) {
    for (const StatField& field : stat_fields) this->*field.value += other.*field.value;
    return *this;
}

}  // namespace tankyard::arena
