// Tournaments with made-up results, so that schedules and storage can be tried with no bots.
#pragma once

#include <fmt/format.h>

#include <tankyard/random.hpp>

#include "tournament/schedule/scoreboard.hpp"

namespace tankyard::arena {

/// The bots are bot0000, bot0001 and so on, each stronger than the one before.
inline Plan made_up_plan(size_t count, const Pairings& pairings) {
    std::vector<EntrantPtr> entrants;
    for (size_t i = 0; i < count; ++i) {
        Entrant entrant{fmt::format("bot{:04}", i), "", fmt::format("{:064}", i), {BotProgram{}}};
        entrant.members.front().name = entrant.name;
        entrants.push_back(std::make_shared<const Entrant>(std::move(entrant)));
    }
    return make_plan(entrants, {}, pairings, {{}, {}, 1});
}

/// `luck` is the most by which a score in a round exceeds the bot's number.
inline BattleResult made_up_result(const Plan& plan, const ScheduledBattle& scheduled, double luck = 0) {
    Random random(scheduled.seed);
    BattleResult result;
    result.seed = scheduled.seed;
    result.hash = random.bits();
    result.rounds = plan.conditions.rules.rounds;
    result.round_turns.assign(static_cast<size_t>(result.rounds), 1000);
    for (const size_t entrant : scheduled.lineup) {
        SideResult& side = result.sides.emplace_back();
        for (int round = 0; round < result.rounds; ++round) {
            side.rounds.push_back({static_cast<double>(entrant + 1) + random.uniform(0, luck), 1});
            side.score.*score_parts.at(static_cast<size_t>(round) % score_parts.size()).points +=
                side.rounds.back().score;
        }
        side.firsts = random.integer(0, result.rounds / 2);
    }
    return result;
}

}  // namespace tankyard::arena
