#include "runner/admission.hpp"

#include <map>
#include <set>

#include "loading/entries/entries.hpp"
#include "loading/entries/handed_in.hpp"
#include "runner/trial.hpp"
#include "runtime/sandbox/kernel_support.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/installation.hpp"
#include "system/log.hpp"
#include "system/parallel.hpp"

namespace tankyard::arena {
namespace {

enum class Occasion { battle, tournament, samples };

/// Why the entrant cannot play, if it cannot. InputError for a wrong parameter.
std::optional<std::string> examine(const EntrantPtr& entrant, Occasion occasion, const PlayOptions& options,
                                   const std::stop_token& stop) {
    for (const BotProgram& member : entrant->members) {
        const LoadTrial trial = try_loading(member, options, stop);
        if (trial.failure) return member.name + " does not load: " + *trial.failure;
        if (const auto problem = problem_with_parameters(member, trial.introduction))
            throw InputError(*problem);
        if (occasion == Occasion::samples && trial.introduction.droid) return "it needs a team";
    }
    return occasion == Occasion::tournament ? try_qualifying(entrant, options, stop) : std::nullopt;
}

/// A class's worth would bury everything else, so then the bots are only named.
void log_compiler_warnings(const std::vector<Entry>& entries) {
    constexpr size_t most_shown = 3;
    std::vector<std::string> names;
    std::vector<std::string> warnings;
    std::set<std::vector<std::filesystem::path>> seen;
    for (const Entry& entry : entries) {
        for (const BotProgram& member : entry.entrant->members) {
            if (member.compiler_warnings.empty() || !seen.insert(member.sources).second) continue;
            names.push_back(member.name);
            warnings.push_back(joined(member.compiler_warnings, "\n"));
        }
    }
    if (names.size() > most_shown) {
        log_warning(counted(names.size(), "bot") +
                    " have compiler warnings, which `tankyard check BOT` shows: " +
                    shortened(joined(names, ", "), 1000));
    } else if (!names.empty()) {
        log_info(joined(warnings, "\n"));
    }
}

Admitted admit(const std::vector<std::string>& arguments, Occasion occasion, const PlayOptions& options,
               const std::stop_token& stop) {
    if (!options.trusted) require_sandbox_support();
    std::vector<Entry> entries =
        prepare_entries(arguments,
                        {occasion == Occasion::tournament, options.trusted, options.jobs, options.libraries,
                         options.compile_quickly, options.robots, options.compile_checked},
                        stop);
    if (!options.compile_checked) log_compiler_warnings(entries);

    // Copies of one bot are examined once.
    std::map<std::string, size_t> first_copy;
    std::vector<size_t> examined;
    for (size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        if (entry.problem && occasion == Occasion::battle) throw InputError(*entry.problem);
        if (!entry.problem && first_copy.emplace(entry.entrant->content_hash, index).second)
            examined.push_back(index);
    }
    for_each_in_parallel(examined.size(), options.jobs, stop,
                         [&](size_t index, const std::stop_token& token) {
                             Entry& entry = entries[examined[index]];
                             entry.problem = examine(entry.entrant, occasion, options, token);
                         });

    Admitted admitted;
    for (const Entry& entry : entries) {
        const Entry& judged = entry.problem ? entry : entries[first_copy.at(entry.entrant->content_hash)];
        if (judged.problem) {
            const Submission& submission = entry.entrant->submission;
            admitted.rejected.push_back(
                {entry.entrant->name, naming_file(submission, *judged.problem), submission});
        } else {
            admitted.entrants.push_back(entry.entrant);
        }
    }
    return admitted;
}

}  // namespace

std::vector<EntrantPtr> admit_bots(const std::vector<std::string>& bots, const PlayOptions& options,
                                   const std::stop_token& stop) {
    Admitted admitted = admit(bots, Occasion::battle, options, stop);
    if (!admitted.rejected.empty()) throw InputError(admitted.rejected.front().reason);
    return std::move(admitted.entrants);
}

Admitted admit_entries(const std::vector<std::string>& entries, const PlayOptions& options,
                       const std::stop_token& stop) {
    if (!entries.empty()) return admit(entries, Occasion::tournament, options, stop);
    std::vector<std::string> samples;
    for (const std::string& name : sample_names()) samples.push_back(sample_path(name));
    return {admit(samples, Occasion::samples, options, stop).entrants, {}};
}

}  // namespace tankyard::arena
