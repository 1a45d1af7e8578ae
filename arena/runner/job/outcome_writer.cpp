#include "runner/job/outcome_writer.hpp"

#include <algorithm>

#include "runner/job/log_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

void prepare_folder(const std::filesystem::path& folder, const std::string& flag) {
    if (folder.empty()) return;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw InputError(flag + " cannot use the folder " + in_quotes(folder.string()) + ": " +
                         error.message());
    require_writable(folder / "bot.bin");
}

void keep_in_data_folders(const BattleJob& job, const std::vector<NamedText>& saved) {
    if (saved.empty()) log_warning("--keep-data has nothing to keep: no bot called save_data()");
    std::set<std::filesystem::path> written;
    for (const BotProgram* program : programs_of(job)) {
        const auto blob = std::ranges::find(saved, program->name, &NamedText::name);
        if (blob == saved.end()) continue;
        const std::filesystem::path& folder = program->data_home;
        if (folder.empty() || !written.insert(folder).second) {
            log_warning("what " + program->name +
                        " saved is not kept, as it has no data folder to itself; use --save-data DIR");
            continue;
        }
        prepare_folder(folder, "--keep-data");
        // An entry may have planted a link there, to have some other file overwritten.
        const std::filesystem::path file = folder / "saved.bin";
        if (std::filesystem::is_symlink(file)) std::filesystem::remove(file);
        write_file(file, blob->text);
        log_info("Kept what " + program->name + " saved in " + file.string());
    }
}

}  // namespace

OutcomeWriter::OutcomeWriter(const PlayOptions& options) : options_(options) {
    prepare_folder(options.save_data, "--save-data");
    prepare_folder(options.log_folder, "--logs");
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

BattleResult OutcomeWriter::write(const BattleJob& job, Outcome outcome) {
    log(outcome.lines);
    const std::string ending = (options_.is_one_of_many ? '-' + hash_text(outcome.result.hash) : "") + ".bin";
    for (const auto& [name, bytes] : outcome.saved) {
        if (!options_.save_data.empty())
            write_file(options_.save_data / (file_stem_for(name) + ending), bytes);
    }
    if (options_.keep_data) keep_in_data_folders(job, outcome.saved);
    return std::move(outcome.result);
}

}  // namespace tankyard::arena
