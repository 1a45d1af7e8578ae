#include "cli/arguments/output_files.hpp"

#include <fmt/format.h>

#include <array>

#include "loading/bot_files.hpp"
#include "loading/saved_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_junit_bytes = size_t{256} << 20U;

/// What the file is, in words; empty if `output` may take its place.
std::string_view what_would_be_lost(const std::filesystem::path& file, Output output) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return {};
    const SavedFile saved = kind_of_saved_file(file);
    if (saved == SavedFile::database) return "the database";
    if (saved == SavedFile::replay) return output == Output::replay ? "" : "the replay";
    if (saved == SavedFile::battle_file) return "the battle file";
    if (extension_of(file) == ".toml" || extension_of(file) == ".rrc") return "the challenge";
    // A behaviour tree is XML too.
    if (output == Output::junit && extension_of(file) == ".xml" &&
        read_file(file, max_junit_bytes).find("<BehaviorTree") == std::string::npos) {
        return {};
    }
    return kind_of(std::filesystem::canonical(file, ignored)) == FileKind::other ? "" : "the bot's file";
}

}  // namespace

void require_output_file(const std::filesystem::path& file, Output output) {
    constexpr std::array flags{"--record", "--png", "--html", "--junit"};
    require_writable(file);
    if (const std::string_view lost = what_would_be_lost(file, output); !lost.empty()) {
        throw InputError(fmt::format("{} would overwrite {} {}; name another file",
                                     flags.at(static_cast<size_t>(output)), lost, in_quotes(file.string())));
    }
}

}  // namespace tankyard::arena
