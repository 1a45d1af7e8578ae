#include "tournament/marking/opposition.hpp"

#include <algorithm>
#include <numeric>

#include "loading/content_hash.hpp"
#include "loading/naming.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

void join_team(Entrant& team, const Entrant& more) {
    team.members.insert(team.members.end(), more.members.begin(), more.members.end());
    team.spec += '+' + more.spec;
    team.content_hash = content_hash_of(team.members);
}

Entrant with_copies(const Entrant& bot, int team_size) {
    Entrant team{bot.name, bot.spec, bot.content_hash, bot.members};
    for (int copy = 1; copy < team_size && bot.members.size() == 1; ++copy) join_team(team, bot);
    return team;
}

/// Numbers the tanks whose names are taken, as `battle` does. Gives `original` if that is all that `side` is.
EntrantPtr with_unique_names(Entrant side, const EntrantPtr& original, UniqueNames& sides,
                             UniqueNames& tanks) {
    side.name = sides.unique(side.name);
    for (BotProgram& member : side.members) member.name = tanks.unique(member.name);
    const bool is_same =
        side.name == original->name &&
        std::ranges::equal(side.members, original->members, {}, &BotProgram::name, &BotProgram::name);
    return is_same ? original : std::make_shared<const Entrant>(std::move(side));
}

}  // namespace

Opposition::Opposition(Challenge challenge, std::vector<EntrantPtr> opponents, PlayOptions play,
                       Purpose purpose)
    : challenge_(std::move(challenge)),
      opponents_(std::move(opponents)),
      play_(std::move(play)),
      purpose_(purpose) {
    for (const Matchup& matchup : challenge_.matchups) {
        UniqueNames sides;
        UniqueNames tanks;
        if (purpose_ == Purpose::challenge) tanks.unique(sides.unique(candidate_name));
        for (const size_t teammate : matchup.teammates) {
            for (const BotProgram& member : opponents_[teammate]->members) tanks.unique(member.name);
        }
        std::vector<EntrantPtr>& others = other_sides_.emplace_back();
        for (const size_t place : matchup.opponents) {
            const EntrantPtr& opponent = opponents_[place];
            others.push_back(
                with_unique_names(with_copies(*opponent, matchup.team_size), opponent, sides, tanks));
        }
    }
}

EntrantPtr Opposition::side_for(const EntrantPtr& bot, size_t matchup) const {
    const Matchup& kind = challenge_.matchups[matchup];
    Entrant side = with_copies(*bot, kind.teammates.empty() ? kind.team_size : 1);
    if (purpose_ == Purpose::challenge) {
        side.name = candidate_name;
        for (BotProgram& member : side.members) member.name = candidate_name;
    }
    for (const size_t teammate : kind.teammates) join_team(side, *opponents_[teammate]);
    UniqueNames sides;
    UniqueNames tanks;
    return with_unique_names(std::move(side), bot, sides, tanks);
}

std::vector<EntrantPtr> Opposition::sides_for(const EntrantPtr& bot) const {
    std::map<std::pair<int, std::vector<size_t>>, EntrantPtr> made;
    std::vector<EntrantPtr> sides;
    for (const Matchup& matchup : challenge_.matchups) {
        EntrantPtr& side = made[{matchup.team_size, matchup.teammates}];
        if (!side) side = side_for(bot, sides.size());
        sides.push_back(side);
    }
    return sides;
}

std::optional<std::string> Opposition::problem_for(const EntrantPtr& bot) const {
    const std::vector<EntrantPtr> own = sides_for(bot);
    for (size_t matchup = 0; matchup < own.size(); ++matchup) {
        const Matchup& kind = challenge_.matchups[matchup];
        std::vector<size_t> tanks;
        for (const EntrantPtr& other : other_sides_[matchup]) tanks.push_back(other->members.size());
        std::ranges::sort(tanks);
        const auto at_once = static_cast<ptrdiff_t>(kind.at_once);
        for (const auto first : {tanks.begin(), tanks.end() - at_once}) {
            const size_t count = std::accumulate(first, first + at_once, own[matchup]->members.size());
            if (auto problem = problem_with(kind.rules, count)) return problem;
        }
    }
    return std::nullopt;
}

void Opposition::require_room_for(const EntrantPtr& bot) const {
    if (const auto problem = problem_for(bot)) throw InputError(*problem);
}

BattleJob Opposition::job(uint64_t id, const EntrantPtr& side, size_t matchup,
                          const ChallengeBattle& battle) const {
    BattleJob job{id, challenge_.matchups[matchup].rules, battle.seed, {}};
    for (const size_t other : battle.others) job.entrants.push_back(other_sides_[matchup][other]);
    job.entrants.insert(job.entrants.begin() + static_cast<ptrdiff_t>(battle.candidate_side), side);
    return job;
}

std::vector<StoredConditions> Opposition::conditions() const {
    std::vector<StoredConditions> all;
    for (const Matchup& matchup : challenge_.matchups) {
        const StoredConditions own{{matchup.rules, play_.limits, challenge_.seed},
                                   play_.trusted ? Isolation::trusted : Isolation::sandboxed,
                                   purpose_};
        if (std::ranges::find(all, own) == all.end()) all.push_back(own);
    }
    return all;
}

}  // namespace tankyard::arena
