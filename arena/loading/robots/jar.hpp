// Jars as Robocode packages them.
#pragma once

#include <map>

#include "runtime/java/robot_code.hpp"

namespace tankyard::arena {

struct PackagedRobot {
    RobotCode::Identity identity;
    /// The jar that holds it, which may be one inside a team's.
    std::shared_ptr<const std::string> jar;
};

struct RobotTeam {
    /// With its package.
    std::string name;
    std::string version;
    /// As written, the leader first: "sample.Walls 1.0".
    std::vector<std::string> members;
};

struct JarContents {
    /// Those that have a .properties file, then those that only a team names.
    std::vector<PackagedRobot> robots;
    std::vector<RobotTeam> teams;
    /// Whether a team in it may be a stray: old versions of Robocode put a package's teams in a robot's jar.
    bool may_have_stray_team = false;
};

/// Unpacks it in memory, within limits. InputError if it is damaged or hostile.
JarContents read_robot_jar(const std::filesystem::path& file);

/// The team that the jar at `file` stands for; null if it stands for a robot. Robocode names a jar after
/// what it packages. InputError if the name does not tell, and it could be either.
const RobotTeam* main_team_of(const JarContents& contents, const std::filesystem::path& file);

/// From a robot's .properties file.
RobotCode::Identity read_robot_properties(std::string_view bytes, std::string class_name);

/// From a .team file. InputError if it names no members, or too many.
RobotTeam read_team(std::string_view bytes, std::string name);

/// The same files, by path, always give the same bytes.
std::string make_jar(const std::map<std::string, std::string>& files);

}  // namespace tankyard::arena
