#include "runner/examination.hpp"

#include <thread>

#include "loading/entries/entries.hpp"
#include "runner/batch/batch.hpp"
#include "runner/trial.hpp"

namespace tankyard::arena {
namespace {

constexpr int rounds_against_each = 5;

/// Asks for all debug output, so a bot that plays differently when watched is found out.
class DebugObserver : public BattleObserver {
    uint32_t wants() const override { return all_debug_output; }
};

void add_findings(Examination& findings, const Outcome& battle, size_t own_seats) {
    const std::vector<Fault>& faults = battle.result.sides.front().faults;
    findings.faults.insert(findings.faults.end(), faults.begin(), faults.end());
    for (const ConsoleLine& line : battle.lines) {
        if (line.warning && std::ranges::count(findings.warnings, line.text) == 0)
            findings.warnings.push_back(line.text);
    }
    findings.rounds += battle.result.rounds;
    findings.turns += battle.result.turns;
    for (const ResourceUse& usage : std::span(battle.resources).first(own_seats)) {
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
    std::vector<std::pair<BattleJob, uint64_t>> hashes;
    // One that keeps its distance and one that rams raise every kind of event between them.
    for (const char* opponent : {"hunter", "ram_fire"}) {
        BattleJob job = sparring_job(entrant, rounds_against_each);
        job.entrants.back() = sample_entrant(opponent);
        job.rules.rule_set = rule_set;
        const Outcome outcome = play_apart(job, options, nullptr, {});
        add_findings(findings, outcome, entrant->members.size());
        hashes.emplace_back(job, outcome.result.hash);
        if (!findings.faults.empty()) break;
    }
    // A bot that seeds itself from time() would repeat within the same second.
    std::this_thread::sleep_until(start + std::chrono::milliseconds(1050));
    for (const auto& [job, hash] : hashes) {
        DebugObserver observer;
        if (play_apart(job, options, &observer, {}).result.hash != hash) findings.repeats = false;
    }
    return findings;
}

}  // namespace tankyard::arena
