#include <tankyard/random.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "harness/catch.hpp"
#include "tournament/schedule/scoreboard.hpp"
#include "window/show/pacing.hpp"
#include "window/show/programme.hpp"

namespace tankyard::arena::window {
namespace {

using StepKind = ShowStep::Kind;

Plan plan_of(size_t entrants, Pairings pairings) {
    Plan plan;
    plan.pairings = pairings;
    plan.pairings.third_place = pairings.third_place && entrants >= 4;
    plan.conditions.rules.rounds = 1;
    plan.entrants.resize(entrants);
    for (size_t i = 0; i < entrants; ++i) plan.entrants[i].name = "bot" + std::to_string(100 + i);
    return plan;
}

/// A tournament of random scores, with a snapshot before each stage and at the end.
struct InventedTournament {
    InventedTournament(const Plan& plan, uint64_t seed) {
        Scoreboard scoreboard(plan);
        PairingResults pairings;
        Random random(seed);
        const auto take_snapshot = [&](bool ended) {
            snapshots.push_back({{}, scoreboard.standings(), {}, pairings.list(), ended, {}});
        };
        do {
            take_snapshot(false);
            const Stage& stage = *scoreboard.schedule().stage();
            for (uint64_t index = 0; index < stage.size(); ++index) {
                StoredBattle battle{battles.size(), stage.at(index), {}};
                battle.result.rounds = 1;
                battle.result.hash = 1000 + battle.id;
                battle.result.sides.resize(battle.scheduled.lineup.size());
                for (SideResult& side : battle.result.sides) side.score.survival = random.uniform(1, 100);
                scoreboard.record(battle.scheduled, battle.result);
                pairings.add(battles.emplace_back(battle));
            }
        } while (scoreboard.advance());
        take_snapshot(true);
    }

    size_t winner_of(const StoredBattle& shown) const {
        const std::vector<SideResult>& sides = battles.at(shown.id).result.sides;
        return shown.scheduled.lineup[sides[1].score.total() > sides[0].score.total() ? 1 : 0];
    }

    std::vector<StoredBattle> battles;
    std::vector<TournamentSnapshot> snapshots;
};

const Pairings seeded_knockout{
    .format = &knockout_format(), .battles = 3, .seeded = true, .third_place = true};

TEST_CASE("a match leads through all its battles, each with the hash that counted") {
    const InventedTournament tournament(plan_of(2, seeded_knockout), 1);
    const PairingResult& match = *tournament.snapshots.back().pairings.at(0);
    const StoredBattle first = match.highlight();
    const StoredBattle* battle = &first;
    for (size_t step = 0; step <= 3; ++step, battle = match.battle_after(battle->scheduled.repeat)) {
        REQUIRE(battle);
        CHECK(number_in_pairing(battle->scheduled) ==
              (number_in_pairing(first.scheduled) - 1 + step) % 3 + 1);
        CHECK(battle->result.hash == 1000 + battle->id);
    }
}

TEST_CASE("a knockout's matches come in order, with third place before the final") {
    const Plan plan = plan_of(8, seeded_knockout);
    const Programme programme = programme_of(plan, InventedTournament(plan, 1).snapshots.back());
    std::vector<std::string> names;
    names.reserve(programme.matches.size());
    for (const ShowMatch& match : programme.matches) names.push_back(match.name);
    CHECK(names == std::vector<std::string>{"Quarter-final 1", "Quarter-final 2", "Quarter-final 3",
                                            "Quarter-final 4", "Semi-final 1", "Semi-final 2",
                                            "Match for third place", "Final"});
    std::vector<ShowStep> expected{{StepKind::opening}, {StepKind::bracket, 0}};
    for (size_t i = 0; i < names.size(); ++i)
        expected.insert(expected.end(),
                        {{StepKind::card, i}, {StepKind::battle, i}, {StepKind::bracket, i + 1}});
    expected.push_back({StepKind::podium});
    CHECK(programme.steps == expected);
}

TEST_CASE("a bracket holds only what the audience has seen, and what it saw decided the match") {
    for (size_t entrants = 2; entrants <= 19; ++entrants) {
        Pairings pairings = seeded_knockout;
        pairings.seeded = entrants % 3 != 0;
        const Plan plan = plan_of(entrants, pairings);
        const InventedTournament tournament(plan, entrants);
        const Bracket& bracket = tournament.snapshots.back().standings.bracket;
        const Programme programme = programme_of(plan, tournament.snapshots.back());
        REQUIRE(programme.matches.size() == entrants - (plan.pairings.third_place ? 0 : 1));
        for (size_t seen = 0; seen < programme.matches.size(); ++seen) {
            const auto matches = std::span(programme.matches);
            const KnownBracket before = known_bracket(plan, bracket, matches.first(seen));
            size_t results = 0;
            for (const auto& stage : before) {
                for (const KnownMatch& match : stage)
                    results += (match.winner && !match.bye) || match.share ? 1 : 0;
            }
            CHECK(results == seen);

            const ShowMatch& next = matches[seen];
            const KnownMatch& coming = before[next.stage][next.index];
            CHECK(std::ranges::is_permutation(coming.entrants, next.battle.scheduled.lineup));
            const KnownMatch played =
                known_bracket(plan, bracket, matches.first(seen + 1))[next.stage][next.index];
            CHECK(played.winner == tournament.winner_of(next.battle));
            CHECK((*played.share > 50) == (played.winner == played.entrants[0]));
            if (next.stage + 1 < before.size())
                CHECK(!before[next.stage + 1][next.index / 2].entrants[next.index % 2]);
        }
    }
}

TEST_CASE("later results only add to the end of a programme") {
    for (const Format* format :
         {&knockout_format(), &swiss_format(), &round_robin_format(), &gauntlet_format(), &melee_format()}) {
        const Plan plan = plan_of(7, {.format = format, .battles = 2, .stages = 3, .melee_size = 4});
        const InventedTournament tournament(plan, 5);
        const std::vector<ShowStep> whole = programme_of(plan, tournament.snapshots.back()).steps;
        CHECK(whole.back().kind == StepKind::podium);
        for (const TournamentSnapshot& snapshot :
             std::span(tournament.snapshots).first(tournament.snapshots.size() - 1)) {
            const std::vector<ShowStep> early = programme_of(plan, snapshot).steps;
            REQUIRE(early.size() < whole.size());
            CHECK(std::ranges::equal(early, std::span(whole).first(early.size())));
        }
    }
}

TEST_CASE("a round robin shows a few battles of different bots, and counts its table down") {
    const Plan plan = plan_of(25, {.battles = 1});
    const Programme programme = programme_of(plan, InventedTournament(plan, 2).snapshots.back());
    std::set<size_t> featured;
    for (const ShowMatch& match : programme.matches)
        featured.insert(match.battle.scheduled.lineup.begin(), match.battle.scheduled.lineup.end());
    CHECK(featured.size() == 8);
    std::vector<size_t> rows;
    for (const ShowStep& step : std::span(programme.steps).subspan(1 + 2 * 4)) {
        if (step.kind == StepKind::countdown) rows.push_back(step.number);
    }
    CHECK(rows == std::vector<size_t>{20, 10, 9, 8, 7, 6, 5, 4, 3});
}

TEST_CASE("a melee's shares are those of the rankings") {
    const Plan plan = plan_of(4, {.format = &melee_format(), .battles = 3});
    const TournamentSnapshot end = InventedTournament(plan, 3).snapshots.back();
    REQUIRE(end.pairings.size() == 1);
    for (const Standing& row : end.standings.rows)
        CHECK(std::fabs(end.pairings[0]->shares[row.entrant].mean() - row.figures.aps.value) < 1e-6);
}

TEST_CASE("dull stretches speed up, and only the last shot slows down") {
    RoundChart chart;
    chart.marks = {{100, 0, false}, {130, 2, true}, {600, 1, true}};
    chart.last_turn = 600;
    CHECK(pace_factor(chart, 597) == 1);
    chart.complete = true;
    CHECK(pace_factor(chart, 597) < 0.3);
    CHECK(pace_factor(chart, 300) == 6);
    for (const double time : {0, 90, 100, 128, 135, 580}) CHECK(pace_factor(chart, time) == 1);
    CHECK(close_up(chart, 130).strength == 0);
    CHECK(close_up(chart, 600).strength == 1);
    CHECK(close_up(chart, 600).seat == 1);
    CHECK(close_up(chart, 660).strength == 0);
}

TEST_CASE("only the middle of a long battle is fast-forwarded") {
    for (int round = 1; round <= 5; ++round) CHECK(!is_fast_forwarded(round, 5));
    for (int round = 1; round <= 35; ++round)
        CHECK(is_fast_forwarded(round, 35) == (round >= 3 && round <= 34));
}

}  // namespace
}  // namespace tankyard::arena::window
