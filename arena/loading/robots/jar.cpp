#include "loading/robots/jar.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <set>

#include "loading/archive.hpp"
#include "loading/bot_files.hpp"
#include "robocode/properties.hpp"
#include "robocode/robot_names.hpp"
#include "runtime/sandbox/jvm_limits.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr ArchiveBudget jar_budget{20'000, uint64_t{128} << 20U};
constexpr size_t max_team_size = 100;

std::string property_in(const std::vector<Property>& properties, std::string_view key) {
    std::string value;
    for (const Property& property : properties) {
        if (folded(property.key) == key) value = property.value;
    }
    return value;
}

std::string class_at(const std::string& path) {
    std::string name = path.substr(0, path.rfind('.'));
    std::ranges::replace(name, '/', '.');
    return name;
}

void add_jar(JarContents& contents, const std::shared_ptr<const std::string>& jar,
             const std::string& shown_as, ArchiveBudget& budget, bool is_inner) {
    std::set<std::string> classes;
    std::map<std::string, std::string> properties;
    std::vector<std::shared_ptr<const std::string>> inner_jars;
    bool lists_its_robots = false;
    for_each_archived_file(*jar, shown_as, budget, [&](ArchivedFile file) {
        if (!file.problem.empty())
            throw InputError(in_quotes(shown_as) + " is refused: for " + in_quotes(file.path) + ", " +
                             file.problem);
        const std::string extension = file.is_folder ? "" : extension_of(file.path);
        if (file.path.find(".data/") != file.path.npos) {
            if (file.bytes.size() > max_robot_file_bytes)
                throw InputError(in_quotes(shown_as) +
                                 " has a data file over 8 MiB: " + in_quotes(file.path));
        } else if (extension == ".class") {
            classes.insert(class_at(file.path));
        } else if (extension == ".properties") {
            properties[class_at(file.path)] = std::move(file.bytes);
        } else if (extension == ".team" && !is_inner) {
            contents.teams.push_back(read_team(file.bytes, class_at(file.path)));
        } else if (file.path == "META-INF/MANIFEST.MF") {
            lists_its_robots = file.bytes.find("\nrobots: ") != file.bytes.npos;
        } else if (extension == ".jar" && !is_inner) {
            inner_jars.push_back(std::make_shared<std::string>(std::move(file.bytes)));
        }
    });
    for (const auto& [name, bytes] : properties) {
        if (classes.erase(name) != 0) contents.robots.push_back({read_robot_properties(bytes, name), jar});
    }
    if (!is_inner) contents.may_have_stray_team = !lists_its_robots && !contents.robots.empty();
    for (const RobotTeam& team : contents.teams) {
        for (const std::string& member : team.members) {
            const std::string name(full_class_name(member));
            if (classes.erase(name) != 0) contents.robots.push_back({{name, "", ""}, jar});
        }
    }
    for (const auto& inner : inner_jars) add_jar(contents, inner, shown_as, budget, true);
}

}  // namespace

JarContents read_robot_jar(const fs::path& file) {
    JarContents contents;
    ArchiveBudget budget = jar_budget;
    add_jar(contents, std::make_shared<std::string>(read_file(file, RobotCode::max_jar_bytes)),
            file.filename(), budget, false);
    return contents;
}

const RobotTeam* main_team_of(const JarContents& contents, const fs::path& file) {
    const std::string stem = file.stem().string() + '_';
    // The longest name wins, as a name may hold a '_' too.
    const auto match = [&](const std::string& name) {
        return stem.starts_with(name + '_') ? name.size() : 0;
    };
    const auto team =
        std::ranges::max_element(contents.teams, {}, [&](const RobotTeam& each) { return match(each.name); });
    if (team == contents.teams.end()) return nullptr;
    for (const PackagedRobot& robot : contents.robots) {
        if (match(robot.identity.class_name) > match(team->name)) return nullptr;
    }
    if (match(team->name) > 0 || (contents.teams.size() == 1 && !contents.may_have_stray_team)) return &*team;
    const std::string other =
        contents.may_have_stray_team ? contents.robots.front().identity.class_name : contents.teams[1].name;
    const std::string jar = file.filename();
    throw InputError(in_quotes(jar) + " holds both the team " + in_quotes(team->name) + " and " +
                     in_quotes(other) + ", and is named for neither; name one, as in " +
                     in_quotes(jar + '/' + team->name) + " or " + in_quotes(jar + '/' + other));
}

RobotCode::Identity read_robot_properties(std::string_view bytes, std::string class_name) {
    const std::vector<Property> properties = parse_properties(bytes);
    return {std::move(class_name), property_in(properties, "robot.version"),
            property_in(properties, "robocode.version")};
}

RobotTeam read_team(std::string_view bytes, std::string name) {
    const std::vector<Property> properties = parse_properties(bytes);
    RobotTeam team{std::move(name), property_in(properties, "team.version"), {}};
    std::string list = property_in(properties, "team.members");
    std::ranges::replace(list, ';', ',');
    for (const std::string& member : split(list, ',')) {
        if (!trimmed(member).empty()) team.members.emplace_back(trimmed(member));
    }
    if (team.members.empty() || team.members.size() > max_team_size) {
        throw InputError("the team " + in_quotes(team.name) +
                         " must have from 1 to 100 members, as in team.members=sample.Walls,sample.Crazy");
    }
    return team;
}

std::string make_jar(const std::map<std::string, std::string>& files) {
    std::string jar;
    const auto append = [](archive*, void* out, const void* bytes, size_t count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), count);
        return static_cast<la_ssize_t>(count);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto require = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN)
            throw std::runtime_error(std::string("cannot make a jar: ") + archive_error_string(zip.get()));
    };
    require(archive_write_set_format_zip(zip.get()));
    require(archive_write_set_bytes_per_block(zip.get(), 0));
    require(archive_write_open(zip.get(), &jar, nullptr, append, nullptr));
    for (const auto& [path, bytes] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(bytes.size()));
        require(archive_write_header(zip.get(), entry.get()));
        require(archive_write_data(zip.get(), bytes.data(), bytes.size()));
    }
    require(archive_write_close(zip.get()));
    return jar;
}

}  // namespace tankyard::arena
