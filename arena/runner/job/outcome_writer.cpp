#include "runner/job/outcome_writer.hpp"

#include <algorithm>

#include "core/referee/sha256.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

/// A name that had to be changed gains part of its hash, so two bots never get one file.
std::string file_stem_for(const std::string& name) {
    std::string stem = shortened(name, 150);
    std::ranges::replace(stem, '/', '_');
    return stem == name ? stem : stem + '-' + sha256_hex(name).substr(0, 8);
}

}  // namespace

OutcomeWriter::OutcomeWriter(const PlayOptions& options, bool many)
    : save_folder_(options.save_data), many_(many) {
    if (save_folder_.empty()) return;
    std::error_code error;
    std::filesystem::create_directories(save_folder_, error);
    if (error)
        throw InputError("--save-data cannot use the folder " + in_quotes(save_folder_.string()) + ": " +
                         error.message());
    require_writable(save_folder_ / "bot.bin");
}

void OutcomeWriter::log(const std::vector<ConsoleLine>& lines) {
    for (const auto& [warning, text] : lines) {
        if (!warning) {
            log_info(text);
        } else if (warned_.insert(text).second) {
            log_warning(text);
        }
    }
}

BattleResult OutcomeWriter::write(Outcome outcome) {
    log(outcome.lines);
    const std::string ending = (many_ ? '-' + hash_text(outcome.result.hash) : "") + ".bin";
    for (const auto& [name, bytes] : outcome.saved) {
        if (!save_folder_.empty()) write_file(save_folder_ / (file_stem_for(name) + ending), bytes);
    }
    return std::move(outcome.result);
}

}  // namespace tankyard::arena
