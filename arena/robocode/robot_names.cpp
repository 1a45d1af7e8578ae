#include "robocode/robot_names.hpp"

#include <fmt/format.h>
#include <tankyard/detail/spelling.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// From a folded name to a BOT argument.
using KnownBots = std::map<std::string, std::string>;

/// A source comes before the plugin that may have been built from it long ago.
constexpr std::array<std::string_view, 7> bot_extensions{".cpp",  ".c",    ".xml", ".so",
                                                         ".team", ".java", ".jar"};

KnownBots bots_in_folder(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) paths.push_back(entry);
    std::ranges::sort(paths);
    KnownBots bots;
    for (const std::string_view extension : bot_extensions) {
        for (const fs::path& path : paths) {
            const fs::path inner = path / path.filename().concat(extension);
            if (fs::is_regular_file(inner, ignored)) {
                bots.emplace(folded(path.filename().string()), (extension == ".cpp" ? path : inner).string());
            } else if (path.extension() == extension) {
                bots.emplace(folded(path.stem().string()), path.string());
            }
        }
    }
    return bots;
}

std::string_view class_name(std::string_view robot) {
    const std::string_view full = full_class_name(robot);
    return full.substr(full.rfind('.') + 1);
}

std::string look_up_robot(const KnownBots& bots, std::string_view robot) {
    // A jar's name has the version too.
    for (const std::string_view name :
         {robot.substr(0, robot.find('*')), full_class_name(robot), class_name(robot)}) {
        if (const auto found = bots.find(folded(name)); found != bots.end()) return found->second;
    }
    return {};
}

std::string look_up_in_package(const std::vector<fs::path>& folders, std::string_view robot) {
    std::string package(full_class_name(robot));
    package.resize(package.size() - class_name(robot).size());
    std::ranges::replace(package, '.', '/');
    if (package.empty() || package.front() == '/') return {};
    for (const fs::path& folder : folders) {
        if (std::string bot = look_up_robot(bots_in_folder(folder / package), robot); !bot.empty())
            return bot;
    }
    return {};
}

void warn_of_namesakes(const std::vector<std::string>& robots, const std::vector<std::string>& bots,
                       std::string_view place) {
    std::map<std::string, std::string> first_names;
    std::set<std::string> seen;
    for (size_t index = 0; index < robots.size(); ++index) {
        const std::string name = robots[index].substr(0, robots[index].find('*'));
        const std::string& first = first_names.try_emplace(bots[index], name).first->second;
        if (folded(first) == folded(name) || !seen.insert(name).second) continue;
        log_warning(
            fmt::format("{}: {} and {} are both played by {}; to tell them apart, use --robots, or put each "
                        "in a folder named as its package",
                        place, in_quotes(first), in_quotes(name), in_quotes(bots[index])));
    }
}

}  // namespace

std::string_view full_class_name(std::string_view robot) {
    return robot.substr(0, robot.find_first_of(" \t*"));
}

std::vector<std::string> find_robots(const std::vector<std::string>& robots,
                                     const std::vector<fs::path>& folders,
                                     const std::vector<std::string>& samples, std::string_view place,
                                     const RobotSearches& searches) {
    KnownBots sample_bots;
    for (const std::string& name : samples) sample_bots.emplace(folded(name), name);
    KnownBots all;
    for (const fs::path& folder : folders) all.merge(bots_in_folder(folder));
    all.insert(sample_bots.begin(), sample_bots.end());

    std::vector<std::string> bots;
    std::vector<std::string> problems;
    for (const std::string& robot : robots) {
        std::string bot = searches.first ? searches.first(robot) : "";
        if (bot.empty() && folded(robot).starts_with("sample.")) bot = look_up_robot(sample_bots, robot);
        if (bot.empty()) bot = look_up_in_package(folders, robot);
        if (bot.empty()) bot = look_up_robot(all, robot);
        if (bot.empty() && searches.last) bot = searches.last(robot);
        if (bot.empty()) {
            std::vector<std::string> names;
            for (const auto& known : all) names.push_back(known.first);
            const std::string nearest =
                detail::nearest_name(shortened(folded(class_name(robot)), 100), names);
            problems.push_back(fmt::format("{}: unknown bot {}", place, in_quotes(robot)));
            if (all.contains(nearest)) problems.back() += "; the nearest is " + in_quotes(all.at(nearest));
        }
        bots.push_back(std::move(bot));
    }
    if (problems.empty()) {
        warn_of_namesakes(robots, bots, place);
        return bots;
    }
    throw InputError(joined(problems, "\n") +
                     "\nPut each bot's source or plugin beside the file, name Robocode's robots folder with "
                     "--robots, or name the bots on the command line");
}

}  // namespace tankyard::arena
