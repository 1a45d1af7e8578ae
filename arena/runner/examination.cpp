#include "runner/examination.hpp"

#include <thread>

#include "loading/entries.hpp"
#include "runner/players.hpp"
#include "runner/trial.hpp"

namespace tankyard::arena {
namespace {

constexpr int rounds_against_each = 5;

/// Asks for all debug output, so a bot that plays differently when watched is found out.
class Onlooker : public BattleObserver {
    uint32_t wants() const override { return all_debug_output; }
};

void add_findings(Examination& findings, const Batch::Finished& battle) {
    const std::vector<Fault>& faults = battle.outcome.result.sides.front().faults;
    findings.faults.insert(findings.faults.end(), faults.begin(), faults.end());
    for (const Note& note : battle.outcome.notes) {
        if (note.warning && std::ranges::count(findings.warnings, note.text) == 0)
            findings.warnings.push_back(note.text);
    }
    findings.rounds += battle.outcome.result.rounds;
    findings.turns += battle.outcome.result.turns;
    for (const Usage& usage : std::span(battle.usage).first(battle.job.entrants.front()->members.size())) {
        findings.seconds_per_turn =
            std::max(findings.seconds_per_turn, usage.cpu_seconds / static_cast<double>(usage.calls));
        findings.peak_memory_bytes = std::max(findings.peak_memory_bytes, usage.peak_memory_bytes);
    }
}

}  // namespace

Examination examine_entrant(const EntrantPtr& entrant, RuleSet rule_set, const PlayOptions& options) {
    Examination findings;
    findings.introduction = try_loading(entrant->members.front(), options).introduction;
    const auto start = std::chrono::steady_clock::now();
    std::vector<Batch::Finished> battles;
    // One that keeps its distance and one that rams raise every kind of event between them.
    for (const char* opponent : {"hunter", "ram_fire"}) {
        BattleJob job = sparring_job(entrant, rounds_against_each);
        job.entrants.back() = sample_entrant(opponent);
        job.rules.rule_set = rule_set;
        add_findings(findings, battles.emplace_back(play_apart(job, options, nullptr, {})));
        if (!findings.faults.empty()) break;
    }
    // A bot that seeds itself from time() would repeat within the same second.
    std::this_thread::sleep_until(start + std::chrono::milliseconds(1050));
    for (const Batch::Finished& first : battles) {
        Onlooker onlooker;
        if (play_apart(first.job, options, &onlooker, {}).outcome.result.hash != first.outcome.result.hash)
            findings.repeats = false;
    }
    return findings;
}

}  // namespace tankyard::arena
