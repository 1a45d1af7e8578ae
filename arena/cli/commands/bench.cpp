#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cli/arguments/play_flags.hpp"
#include "cli/arguments/rule_flags.hpp"
#include "cli/terminal/json_text.hpp"
#include "core/referee/seeds.hpp"
#include "runner/admission.hpp"
#include "support/numbers.hpp"
#include "support/table.hpp"

namespace tankyard::arena {
namespace {

struct Workload {
    std::string name;
    std::string description;
    bool trusted;
    size_t hunters;
    Field field;
    int rounds;
    uint64_t battles;
};

const std::vector<Workload>& workloads() {
    static const std::vector<Workload> all{
        {"duel-trusted", "300 duels, trusted", true, 2, {800, 600}, 35, 300},
        {"duel", "300 duels, sandboxed", false, 2, {800, 600}, 35, 300},
        {"battle", "one duel, sandboxed", false, 2, {800, 600}, 35, 1},
        {"melee-trusted", "30 melees of 10, trusted", true, 10, {1000, 1000}, 35, 30},
        {"crowd-100", "100 tanks, trusted", true, 100, {1600, 1600}, 20, 1},
        {"crowd-1000", "1,000 tanks, trusted", true, 1000, {5000, 5000}, 2, 1},
    };
    return all;
}

struct Measurement {
    double seconds = 0;
    uint64_t rounds = 0;
    uint64_t turns = 0;
    /// The sum of the battles' hashes, so their order does not matter.
    uint64_t hash = 0;
};

Measurement measure(const Workload& workload, PlayOptions options) {
    const auto start = std::chrono::steady_clock::now();
    options.trusted = workload.trusted;
    BattleJob job{0, {}, 0, admit_bots(std::vector<std::string>(workload.hunters, "hunter"), options)};
    job.rules.field = workload.field;
    job.rules.rounds = workload.rounds;
    // So that every version plays the same battles, and their figures compare.
    job.rules.revision = 1;
    const auto next = [&]() -> std::optional<BattleJob> {
        if (job.id == workload.battles) return std::nullopt;
        job.seed = derive_seed(1, "bench", job.id++);
        return job;
    };
    Measurement total;
    const auto add = [&](const BattleJob&, const BattleResult& result) {
        total.rounds += static_cast<uint64_t>(result.rounds);
        total.turns += result.turns;
        total.hash += result.hash;
    };
    if (workload.battles == 1) {
        add(job, play_battle(*next(), options));
    } else {
        play_battles(next, add, options);
    }
    total.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return total;
}

class BenchCommand : public Command {
public:
    Help help() const override {
        return {"bench",
                "Measure the arena's speed with the sample hunter",
                {"tankyard bench", "taskset -c 0 tankyard bench duel --json"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positionals(
            "WORKLOAD", "duel-trusted, duel, battle, melee-trusted, crowd-100 or crowd-1000 (default: all)",
            names_);
        arguments.option("-j,--jobs", "N", "Cores to use (default 1)",
                         [&](const std::string& text) { jobs_ = parse_int(text, 1, 1024, "--jobs"); });
        arguments.flag("--json", "Print the results as JSON", json_);
    }

    int run() override {
        PlayOptions options;
        options.jobs = jobs_;
        Json list = Json::array();
        Table table({{"Workload", Table::Align::left},
                     {"", Table::Align::left},
                     {"Seconds"},
                     {"Rounds/s"},
                     {"Turns/s"},
                     {"Hash"}});
        for (const Workload* workload : chosen()) {
            const auto [seconds, rounds, turns, hash] = measure(*workload, options);
            const double round_rate = static_cast<double>(rounds) / seconds;
            const double turn_rate = static_cast<double>(turns) / seconds;
            list.push_back({{"name", workload->name},
                            {"seconds", seconds},
                            {"rounds", rounds},
                            {"turns", turns},
                            {"rounds_per_second", round_rate},
                            {"turns_per_second", turn_rate},
                            {"hash", hash_text(hash)}});
            table.add_row({workload->name, workload->description, fmt::format("{:.2f}", seconds),
                           fmt::format("{:.1f}", round_rate), fmt::format("{:.0f}", turn_rate),
                           hash_text(hash)});
        }
        json_ ? print_json({{"workloads", list}}) : print(table.text());
        return 0;
    }

private:
    std::vector<const Workload*> chosen() const {
        std::vector<std::string> known;
        for (const Workload& workload : workloads()) known.push_back(workload.name);
        std::vector<const Workload*> list;
        for (const std::string& name : names_.empty() ? known : names_)
            list.push_back(&workloads()[parse_choice(name, known, "the workload")]);
        return list;
    }

    std::vector<std::string> names_;
    int jobs_ = 1;
    bool json_ = false;
};

const Registered<BenchCommand> bench_command;

}  // namespace
}  // namespace tankyard::arena
