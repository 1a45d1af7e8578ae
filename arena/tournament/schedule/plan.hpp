// What decides a tournament's battles, and so its table.
#pragma once

#include <array>

#include "core/referee/setup.hpp"
#include "loading/entrant.hpp"
#include "runtime/limits.hpp"
#include "tournament/schedule/format.hpp"

namespace tankyard::arena {

inline constexpr int max_battles_per_pairing = 1'000'000;
inline constexpr int max_first_repeat = 2'000'000'000;
inline constexpr int max_swiss_stages = 30;
inline constexpr int min_melee_size = 3;
inline constexpr int max_melee_size = 100;
inline constexpr int max_shards = 100'000;
inline constexpr size_t max_title_bytes = 500;
inline constexpr uint64_t max_scheduled_battles = 1'000'000'000;

/// Who meets whom, and how often.
struct Pairings {
    const Format* format = &round_robin_format();
    /// For each pairing.
    int battles = 4;
    /// Of a Swiss; 0 for as many as suit the number of entrants.
    int stages = 0;
    /// The most entrants in one melee.
    int melee_size = 10;
    /// A knockout's entrants are its seeds, best first. Otherwise the tournament's seed draws the bracket.
    bool seeded = false;
    /// A knockout's beaten semi-finalists meet.
    bool third_place = false;

    bool operator==(const Pairings&) const = default;
};

/// Battles count in the same table only if all of this is equal.
struct Conditions {
    BattleRules rules;
    Limits limits;
    uint64_t seed = 0;

    bool operator==(const Conditions&) const = default;
};

/// How bots were run. Release 1's databases do not say.
enum class Isolation { unknown, sandboxed, trusted };

/// By Isolation, as in JSON and the database.
inline constexpr std::array<std::string_view, 3> isolation_names{"unknown", "sandboxed", "trusted"};

inline std::string_view name_of(Isolation isolation) {
    return isolation_names.at(static_cast<size_t>(isolation));
}

/// An Entrant without its code, as a plan and the database keep it. The first fields are Entrant's.
struct StoredEntrant {
    std::string name;
    std::string content_hash;
    std::string spec;
    /// The tanks' names, which bots can see.
    std::vector<std::string> members;
    Submission submission;
};

StoredEntrant stored_form_of(const Entrant& entrant);

struct Plan {
    Pairings pairings;
    Conditions conditions;
    /// Numbered in this order: by name, but with a gauntlet's challenger first and a seeded knockout's by
    /// seed.
    std::vector<StoredEntrant> entrants;
    std::vector<Rejection> rejected;
    /// How many shards the battles are dealt into.
    int shards = 1;
    Isolation isolation = Isolation::sandboxed;
    /// Printable; empty if the event has none.
    std::string title;
    /// The stages that a database holds, without their results. The format draws only those after them.
    Bracket stored_draws;

    const Format& format() const { return *pairings.format; }
};

/// InputError if there are too few entrants or too many, or they do not fit the field.
Plan make_plan(const std::vector<EntrantPtr>& entrants, std::vector<Rejection> rejected,
               const Pairings& pairings, const Conditions& conditions);

/// InputError, with the reason, if the format cannot be split into shards.
void require_shardable(const Format& format);

}  // namespace tankyard::arena
