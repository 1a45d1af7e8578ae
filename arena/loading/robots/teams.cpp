#include "loading/robots/teams.hpp"

#include <algorithm>

#include "loading/bot_files.hpp"
#include "loading/robots/jar.hpp"
#include "loading/robots/robots_folder.hpp"
#include "robocode/robot_names.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// Null if that is a robot's name, or nobody's.
const RobotTeam* team_named(const JarContents& contents, const std::string& name) {
    const auto is_namesake = [&](const PackagedRobot& robot) { return robot.identity.class_name == name; };
    const auto team = std::ranges::find(contents.teams, name, &RobotTeam::name);
    return team == contents.teams.end() || std::ranges::any_of(contents.robots, is_namesake) ? nullptr
                                                                                             : &*team;
}

/// For X.jar or X.jar/pkg.Name. Empty if that is a single robot.
std::vector<NamedBot> members_in_jar(const fs::path& path) {
    const fs::path jar = is_in_jar(path) ? path.parent_path() : path;
    const JarContents contents = read_robot_jar(jar);
    const RobotTeam* team = jar == path ? main_team_of(contents, jar) : team_named(contents, path.filename());
    if (!team) return {};
    std::vector<NamedBot> members;
    for (const std::string& member : team->members) {
        const fs::path name = full_class_name(member);
        if (name.has_parent_path() || name.empty())
            throw InputError(in_quotes(member) + " cannot be a robot's name");
        members.push_back({jar / name, {}});
    }
    return members;
}

std::vector<NamedBot> members_in_file(const fs::path& file, const fs::path& robots) {
    const RobotTeam team = read_team(read_file(file, size_t{1} << 20U), file.filename());
    std::vector<NamedBot> members;
    for (const std::string& argument :
         find_named_robots(team.members, file, robots, {}, printable(file.filename().string())))
        members.push_back(parse_bot_argument(argument).members.front());
    return members;
}

}  // namespace

std::optional<std::vector<NamedBot>> with_team_members(const std::vector<NamedBot>& bots,
                                                       const fs::path& robots) {
    std::vector<NamedBot> all;
    bool has_team = false;
    for (const NamedBot& bot : bots) {
        const fs::path& file = bot.path;
        const std::string extension = is_in_jar(file) ? ".jar" : is_folder(file) ? "" : extension_of(file);
        std::vector<NamedBot> members = extension == ".team"  ? members_in_file(file, robots)
                                        : extension == ".jar" ? members_in_jar(file)
                                                              : std::vector<NamedBot>{};
        has_team = has_team || !members.empty();
        if (members.empty()) members.push_back(bot);
        for (const NamedBot& member : members) all.push_back({member.path, bot.parameters, member.home});
    }
    return has_team ? std::optional(all) : std::nullopt;
}

}  // namespace tankyard::arena
