// How a battle ended.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/referee/score.hpp"
#include "core/referee/stats.hpp"

namespace tankyard::arena {

enum class FaultCause {
    crash,
    exception,
    exit,
    stack_overflow,
    time,
    blocked,
    memory,
    forbidden_call,
    protocol
};

/// As in JSON, replays and the database: "stack_overflow".
std::string_view name_of(FaultCause cause);
std::optional<FaultCause> fault_cause_named(std::string_view name);

struct Fault {
    /// The tank's name, which for a team is the member's.
    std::string bot;
    int round = 0;
    int turn = 0;
    FaultCause cause = FaultCause::crash;
    /// One printable line for the author, such as "SIGSEGV (invalid memory access) in Bot::aim()".
    std::string detail;

    bool operator==(const Fault&) const = default;
};

/// One side in one round.
struct RoundScore {
    double score = 0;
    /// From 1; 0 for a forfeit.
    int place = 0;

    bool operator==(const RoundScore&) const = default;
};

/// One bot or team.
struct SideResult {
    std::string name;
    Score score;
    int firsts = 0;
    int seconds = 0;
    int thirds = 0;
    std::vector<RoundScore> rounds;
    std::vector<Fault> faults;
    /// Summed over its tanks and the rounds. Round::stats() has those of one tank in one round.
    Stats stats;
    /// False once it has been seen to play otherwise from the same seed.
    bool repeats = true;

    bool operator==(const SideResult&) const = default;
};

struct BattleResult {
    uint64_t seed = 0;
    int rounds = 0;
    uint64_t turns = 0;
    uint64_t hash = 0;
    /// The length of each round.
    std::vector<int> round_turns;
    /// In seat order.
    std::vector<SideResult> sides;
    /// A replay file's bytes, kept only if playing the battle again might not give the same.
    std::string replay{};

    bool operator==(const BattleResult&) const = default;
};

bool has_faults(const BattleResult& result);

/// Whether a bot ran out of time, which it might not on another machine or day.
bool depends_on_machine(const Fault& fault);
bool depends_on_machine(const BattleResult& result);

/// Sixteen hexadecimal digits.
std::string hash_text(uint64_t hash);

}  // namespace tankyard::arena
