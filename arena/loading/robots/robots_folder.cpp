#include "loading/robots/robots_folder.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>

#include "loading/bot_files.hpp"
#include "loading/robots/jar.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

struct RobotVersion {
    std::string version;
    fs::path path;
};

std::optional<RobotVersion> loose_version(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '.', '/');
    std::vector<fs::path> files;
    for (const char* extension : {".team", ".class", ".java"}) {
        std::error_code ignored;
        if (fs::is_regular_file(folder / (name + extension), ignored))
            files.push_back(folder / (name + extension));
    }
    if (files.empty()) return std::nullopt;
    // As in Robocode the class plays, unless its source has been edited since. Copying a folder leaves the
    // times a little apart, in any order.
    const bool was_edited =
        files.front().extension() == ".class" &&
        fs::last_write_time(files.back()) > fs::last_write_time(files.front()) + std::chrono::seconds(2);
    const fs::path properties = folder / (name + ".properties");
    const std::string bytes = fs::is_regular_file(properties) ? read_file(properties, size_t{1} << 20U) : "";
    return RobotVersion{read_robot_properties(bytes, "").version, was_edited ? files.back() : files.front()};
}

std::vector<RobotVersion> versions_in_jars(const std::vector<fs::path>& jars, const std::string& name) {
    std::vector<RobotVersion> versions;
    for (const fs::path& jar : jars) {
        try {
            const JarContents contents = read_robot_jar(jar);
            for (const RobotTeam& team : contents.teams) {
                if (team.name == name)
                    versions.push_back(
                        {team.version, jar.stem().string().starts_with(name + '_') ? jar : jar / name});
            }
            for (const PackagedRobot& robot : contents.robots) {
                if (robot.identity.class_name != name) continue;
                const bool is_alone = contents.teams.empty() && contents.robots.size() == 1;
                versions.push_back({robot.identity.version, is_alone ? jar : jar / name});
            }
        } catch (const InputError&) {
            // If it is the one that was meant, loading it will say what is wrong.
            const std::string stem = jar.stem();
            if (stem.starts_with(name + '_')) versions.push_back({stem.substr(name.size() + 1), jar});
        }
    }
    return versions;
}

/// The robot or team that Robocode calls `name`, such as "sample.Walls", "abc.Shadow 3.83c" or "mine.Bot*".
/// Without a version, the latest. InputError if the folder has it only in other versions.
std::optional<fs::path> find_in_robots_folder(const fs::path& folder, std::string_view name) {
    const std::string full(full_class_name(name));
    if (full.empty() || full.front() == '.' || full.find('/') != full.npos || !is_folder(folder))
        return std::nullopt;
    std::string version(trimmed(name.substr(full.size())));
    const bool in_development = version.ends_with('*');
    if (in_development) version = trimmed(version.substr(0, version.size() - 1));

    const std::optional<RobotVersion> loose = loose_version(folder, full);
    if (loose && (in_development || version.empty() || version == loose->version)) return loose->path;

    std::vector<fs::path> jars = children_of(folder);
    std::erase_if(jars, [](const fs::path& file) { return extension_of(file) != ".jar"; });
    const std::string usual_stem = version.empty() ? full : full + '_' + version;
    std::vector<fs::path> likely;
    for (const fs::path& jar : jars) {
        if (jar.stem() == usual_stem) return jar;
        if (jar.stem().string().starts_with(full + '_')) likely.push_back(jar);
    }
    const auto is_wanted = [&](const RobotVersion& found) {
        return version.empty() || found.version == version;
    };
    std::vector<RobotVersion> versions = versions_in_jars(likely, full);
    // A jar may have been renamed, or be a team's. The name of a bot of ours is not worth reading them all
    // for.
    if (std::ranges::none_of(versions, is_wanted) && full.find('.') != full.npos)
        versions = versions_in_jars(jars, full);
    if (loose) versions.push_back(*loose);
    if (versions.empty()) return std::nullopt;
    std::ranges::sort(versions, [](const RobotVersion& a, const RobotVersion& b) {
        return strverscmp(a.version.c_str(), b.version.c_str()) > 0;
    });
    if (const auto found = std::ranges::find_if(versions, is_wanted); found != versions.end())
        return found->path;
    throw InputError(in_quotes(folder.string()) + " has no " + in_quotes(name) + "; its latest is " +
                     in_quotes(trimmed(full + ' ' + versions.front().version)) +
                     ". Name that, or add the jar");
}

}  // namespace

fs::path checked_robots_folder(const fs::path& folder) {
    if (!is_folder(folder))
        throw InputError("--robots must be a folder, and " + in_quotes(folder.string()) + " is none");
    return fs::canonical(folder);
}

BotArgument parse_bot_or_robot(const std::string& text, const fs::path& robots) {
    const auto in_robots_folder = [&](const std::string& name) -> std::optional<fs::path> {
        // The parser tries longer stretches of the argument first. A file's own name stays that file's.
        std::error_code ignored;
        if (name.find_first_of(":+=") != name.npos || fs::is_regular_file(name, ignored)) return std::nullopt;
        return find_in_robots_folder(robots, name);
    };
    const std::string extension = fs::path(full_class_name(text)).extension();
    const bool is_class_name = text.find_first_of("/:+=") == text.npos && extension.size() > 1 &&
                               std::isupper(static_cast<unsigned char>(extension[1])) != 0 &&
                               kind_of(text) == FileKind::other;
    try {
        return parse_bot_argument(text, in_robots_folder);
    } catch (const InputError&) {
        if (!is_class_name || in_robots_folder(text)) throw;
        throw InputError(robots.empty()
                             ? "there is no such file as " + in_quotes(text) +
                                   "; if it is one of Robocode's robots, name its robots folder with --robots"
                             : "there is no robot " + in_quotes(text) + " in " + in_quotes(robots.string()) +
                                   "; give its package and class, as in sample.Walls");
    }
}

std::vector<std::string> find_named_robots(const std::vector<std::string>& names, const fs::path& file,
                                           const fs::path& robots, const std::vector<fs::path>& also_in,
                                           std::string_view place) {
    const fs::path beside = fs::absolute(file).lexically_normal().parent_path();
    const bool is_team = extension_of(file) == ".team";
    const auto argument_in = [](const std::vector<fs::path>& folders,
                                const std::string& name) -> std::string {
        for (const fs::path& folder : folders) {
            const std::optional<fs::path> found = find_in_robots_folder(folder, name);
            if (!found) continue;
            return is_java_class(*found) ? std::string(full_class_name(name)) + '=' + found->string()
                                         : found->string();
        }
        return "";
    };
    // A team lies in its package's folder, and a battle in "battles", beside "robots".
    std::vector<fs::path> homes{beside, is_team ? beside.parent_path() : beside.parent_path() / "robots"};
    if (is_team) homes.push_back(beside.parent_path().parent_path());
    const auto first = [&](const std::string& name) {
        const std::string found = argument_in({robots}, name);
        return found.empty() && is_team ? argument_in(homes, name) : found;
    };
    std::vector<fs::path> folders{beside};
    folders.insert(folders.end(), also_in.begin(), also_in.end());
    return find_robots(names, folders, sample_names(), place,
                       {first, [&](const std::string& name) { return argument_in(homes, name); }});
}

}  // namespace tankyard::arena
