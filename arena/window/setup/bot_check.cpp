#include "window/setup/bot_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "loading/bot_argument.hpp"
#include "loading/bot_files.hpp"
#include "loading/robots/robots_folder.hpp"
#include "loading/saved_files.hpp"
#include "runner/admission.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/installation.hpp"

namespace tankyard::arena::window {
namespace {

bool is_sample(const std::filesystem::path& path) {
    return path == sample_path(path.stem());
}

std::string group_description(const Admitted& admitted) {
    std::vector<std::string> names;
    names.reserve(admitted.rejected.size());
    for (const Rejection& rejection : admitted.rejected) names.push_back(rejection.name);
    const std::string bots = counted(admitted.entrants.size(), "bot");
    return names.empty() ? bots : fmt::format("{}; rejected: {}", bots, shortened(joined(names, ", "), 300));
}

}  // namespace

CheckedBot check_bot(const std::string& argument, const PlayOptions& options, const std::stop_token& stop) {
    if (const std::string_view kind = describe_saved_file(argument); !kind.empty())
        throw InputError(
            fmt::format("{} is a {}, not a bot; use Open at the top", in_quotes(argument), kind));
    const BotArgument parsed = parse_bot_or_robot(argument, options.robots);
    const std::filesystem::path& path = parsed.members.front().path;
    // A sample needs no qualifying battle.
    const Admitted admitted = is_sample(path) ? Admitted{admit_bots({argument}, options, stop), {}}
                                              : admit_entries({argument}, options, stop);
    if (admitted.entrants.empty())
        throw InputError(admitted.rejected.empty() ? "it holds no bot" : admitted.rejected.front().reason);
    const Entrant& entrant = *admitted.entrants.front();
    CheckedBot checked{entrant.name,
                       (parsed.label.empty() ? "" : parsed.label + '=') + portable_text(parsed),
                       printable(path.string()),
                       false,
                       {}};
    if (admitted.entrants.size() + admitted.rejected.size() > 1 || is_folder_of_entries(path))
        return {printable(name_of_bot(path)), checked.argument, group_description(admitted), true, {}};
    if (is_sample(path)) checked.description = sample_description(path.stem().string());
    if (entrant.members.size() > 1) checked.description = fmt::format("A team of {}", entrant.members.size());
    // A team's own file names its members, so they cannot be given parameters here.
    if (entrant.members.size() != parsed.members.size()) return checked;
    for (const BotProgram& member : entrant.members)
        checked.parameters.push_back(try_loading(member, options, stop).introduction.parameters);
    return checked;
}

std::string sample_description(std::string_view name) {
    static const std::map<std::string_view, std::string_view> descriptions{
#include "sample_descriptions.inc"
    };
    const auto found = descriptions.find(name);
    return found == descriptions.end() ? "" : std::string(trimmed(found->second));
}

std::string_view describe_saved_file(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 4> words{"", "replay", "results database", "battle file"};
    return words.at(static_cast<size_t>(kind_of_saved_file(file)));
}

std::string_view describe_bot_file(const std::filesystem::path& file) {
    const FileKind kind = kind_of(file);
    if (kind == FileKind::source) return "source";
    if (kind == FileKind::plugin) return "plugin";
    if (kind == FileKind::tree) return "behaviour tree";
    if (kind == FileKind::robot) return "from Robocode";
    return is_zip(file) ? "archive" : "";
}

}  // namespace tankyard::arena::window
