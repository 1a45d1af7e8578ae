#include "runner/job/log_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "loading/bot_argument.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_log_file_bytes = size_t{1} << 30U;

}  // namespace

std::string file_stem_for(const std::string& name) {
    std::string stem = shortened(name, 150);
    std::ranges::replace(stem, '/', '_');
    return stem == name ? stem : stem + '-' + sha256_hex(name).substr(0, 8);
}

LogFiles::LogFiles(const BattleJob& job, const PlayOptions& options) {
    std::vector<std::string> names;
    std::string lineup;
    names.reserve(job.entrants.size());
    for (const EntrantPtr& entrant : job.entrants) names.push_back(entrant->name);
    for (const BotProgram* program : programs_of(job))
        lineup += program->name + parameters_text(program->parameters) + '\n';
    heading_ = fmt::format("# {}, seed {}\n", shortened(joined(names, " vs "), 1000), job.seed);
    // Several battles may have one seed, as when the sides are swapped.
    const std::string battle =
        options.is_one_of_many ? fmt::format("-{}-{}", job.seed, sha256_hex(lineup).substr(0, 8)) : "";
    for (const BotProgram* program : programs_of(job)) {
        Log& log = logs_.emplace_back();
        log.path = options.log_folder / (file_stem_for(program->name) + battle + ".log");
        // Even for a silent bot, or an earlier battle's log would pass for this one's.
        if (!options.is_one_of_many) append(log, "");
    }
}

void LogFiles::write(size_t seat, int round, int turn, const std::string& line) {
    Log& log = logs_[seat];
    if (log.bytes >= max_log_file_bytes) return;
    append(log, fmt::format("round {}, turn {}: {}\n", round, turn, printable_lines(line)));
    if (log.bytes >= max_log_file_bytes) append(log, "# The log has reached its limit of 1 GiB.\n");
}

void LogFiles::append(Log& log, const std::string& text) {
    const std::string bytes = log.file ? text : heading_ + text;
    if (!log.file) log.file.reset(std::fopen(log.path.c_str(), "wbe"));
    // Flushed at once: the lines before a crash or a Ctrl-C matter most.
    if (!log.file || std::fwrite(bytes.data(), bytes.size(), 1, log.file.get()) != 1 ||
        std::fflush(log.file.get()) != 0) {
        const std::string reason = std::strerror(errno);
        throw MachineError("cannot write " + in_quotes(log.path.string()) + ": " + reason);
    }
    log.bytes += bytes.size();
}

}  // namespace tankyard::arena
