#include "cli/flags/output_files.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

#include "core/replay/file.hpp"
#include "loading/bot_files.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

/// What the file is, in words; empty if `output` may take its place.
std::string_view what_would_be_lost(const std::filesystem::path& file, Output output) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return {};
    std::string start(replay_signature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("SQLite format 3")) return "the database";
    if (start == replay_signature) return output == Output::replay ? "" : "the replay";
    const std::filesystem::path real = std::filesystem::canonical(file, ignored);
    if (kind_of(real) != FileKind::other) return "the bot's file";
    return folded(real.extension().string()) == ".battle" ? "the battle file" : "";
}

}  // namespace

void require_output_file(const std::filesystem::path& file, Output output) {
    constexpr std::array flags{"--record", "--png", "--html"};
    require_writable(file);
    if (const std::string_view lost = what_would_be_lost(file, output); !lost.empty()) {
        throw InputError(fmt::format("{} would overwrite {} {}; name another file",
                                     flags.at(static_cast<size_t>(output)), lost, in_quotes(file.string())));
    }
}

}  // namespace tankyard::arena
