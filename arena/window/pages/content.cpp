#include "window/pages/content.hpp"

#include <fstream>

#include "core/replay/file.hpp"
#include "loading/robots/robots_folder.hpp"
#include "loading/saved_files.hpp"
#include "robocode/battle_file.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/seed.hpp"

namespace tankyard::arena::window {
namespace {

ReplayContent open_replay(const std::filesystem::path& file) {
    std::string bytes = read_file(file, max_replay_file_bytes);
    try {
        const auto recording = std::make_shared<ReplayFile>(std::move(bytes));
        const Playback checks_its_header(recording);
        return {recording};
    } catch (const InputError& error) {
        throw InputError(in_quotes(file.string()) + ": " + error.what());
    }
}

BattleContent open_battle_file(const std::filesystem::path& path, const PlayOptions& options,
                               const std::stop_token& stop) {
    const BattleFile file =
        parse_battle_file(read_file(path, max_battle_file_bytes), printable(path.string()));
    if (file.robots.size() < 2) {
        throw InputError(in_quotes(path.string()) +
                         " names fewer than two robots; add some to robocode.battle.selectedRobots");
    }
    check_start_positions(file.rules, file.starts_place);
    const std::vector<std::string> bots =
        find_named_robots(file.robots, path, options.robots, {"."}, file.robots_place);
    BattleJob job{0, file.rules, fresh_seed(), admit_bots(bots, options, stop)};
    require_playable(job);
    return {{std::move(job), options}, printable(path.filename().string())};
}

}  // namespace

Content open_file(const std::filesystem::path& file, const PlayOptions& options,
                  const std::stop_token& stop) {
    switch (kind_of_saved_file(file)) {
        case SavedFile::replay: return open_replay(file);
        case SavedFile::database: return read_tournament(file);
        case SavedFile::battle_file: return open_battle_file(file, options, stop);
        case SavedFile::none: break;
    }
    std::error_code ignored;
    // This says best why a file is missing or cannot be read.
    if (!std::filesystem::is_regular_file(file, ignored) || !std::ifstream(file)) read_file(file, 0);
    throw InputError(in_quotes(file.string()) +
                     " is not a replay, a results database or a .battle file. To fight a bot, use "
                     "`tankyard battle BOT walls --watch` or New battle in the window");
}

}  // namespace tankyard::arena::window
