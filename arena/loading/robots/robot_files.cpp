#include "loading/robots/robot_files.hpp"

#include <algorithm>

#include "loading/bot_files.hpp"
#include "loading/robots/jar.hpp"
#include "loading/robots/java_compiler.hpp"
#include "runtime/java/layer.hpp"
#include "runtime/sandbox/jvm_limits.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* how_to_be_a_robot =
    "a robot is a public class that extends Robot, AdvancedRobot or the like";

PackagedRobot robot_in_jar(const fs::path& jar, const std::string& wanted) {
    std::vector<PackagedRobot> robots = read_robot_jar(jar).robots;
    std::vector<std::string> names;
    for (PackagedRobot& robot : robots) {
        const RobotCode::Identity& identity = robot.identity;
        // Robocode names a jar after its robot and version.
        const bool is_main = robots.size() == 1 || jar.stem() == identity.class_name ||
                             jar.stem().string().starts_with(identity.class_name + '_');
        if (wanted.empty() ? is_main : wanted == identity.class_name) return std::move(robot);
        if (names.size() < 10) names.push_back(printable(shortened(identity.class_name, 100)));
    }
    const std::string shown = in_quotes(jar.filename().string());
    if (robots.empty()) {
        throw InputError(
            shown + " holds no robot: no class with a .properties file beside it. Package it in Robocode");
    }
    throw InputError(
        shown + (wanted.empty() ? " holds several robots: " : " has no " + in_quotes(wanted) + ", only ") +
        joined(names, ", ") + "; name one, as in " + printable(jar.filename().string()) + '/' +
        names.front());
}

/// Links are left out, as they could lead to anybody's files.
void add_data_files(const fs::path& folder, const std::string& place,
                    std::map<std::string, std::string>& files, std::vector<fs::path>& sources) {
    std::error_code ignored;
    if (!fs::is_directory(fs::symlink_status(folder, ignored))) return;
    size_t count = 0;
    uint64_t bytes = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.is_symlink() || !entry.is_regular_file()) continue;
        sources.push_back(entry);
        bytes +=
            (files[place + entry.path().filename().string()] = read_file(entry, max_robot_file_bytes)).size();
        if (++count > max_robot_data_files || bytes > max_robot_data_bytes)
            throw InputError(in_quotes(folder.string()) +
                             " holds more than 4,000 files or 32 MiB; remove some");
    }
}

/// A class's name in a code page can be read only if that is Windows-1252, as the file's name then shows.
void require_readable_name(const ClassTree::File& source) {
    const std::string& name = source.described.name;
    const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    if (is_ascii || is_utf8(source.bytes) || is_utf16(source.bytes)) return;
    if (source.path.stem().string().find(name) != std::string::npos && is_utf8(name)) return;
    throw InputError(in_quotes(source.path.filename().string()) +
                     " spells its class's name in an encoding that is not Unicode; save it, and the files "
                     "that use it, as UTF-8");
}

/// Packages it as Robocode would, so that what plays is a snapshot.
PackagedRobot loose_robot(const fs::path& file, std::vector<fs::path>& sources, const std::stop_token& stop) {
    const auto path_of = [](std::string name) {
        std::ranges::replace(name, '.', '/');
        return name;
    };
    ClassTree tree(file);
    const bool is_source = extension_of(file) == ".java";
    std::map<std::string, std::string> files;
    for (const auto& [name, needed] : tree.needed_files()) {
        sources.push_back(needed.path);
        if (is_source) require_readable_name(needed);
        if (!is_source) files[path_of(name) + ".class"] = needed.bytes;
    }
    if (is_source) files = compile_java(tree.needed_files(), stop);
    if (!tree.is_robot() || !files.contains(path_of(tree.main_name()) + ".class"))
        throw InputError(in_quotes(file.filename().string()) + " is not a robot; " + how_to_be_a_robot);
    add_data_files(fs::path(file).replace_extension(".data"), path_of(tree.main_name()) + ".data/", files,
                   sources);

    const fs::path properties = fs::path(file).replace_extension(".properties");
    const bool has_properties = fs::is_regular_file(fs::symlink_status(properties));
    return {read_robot_properties(has_properties ? read_file(properties, size_t{1} << 20U) : "",
                                  tree.main_name()),
            std::make_shared<std::string>(make_jar(files))};
}

}  // namespace

BotProgram load_robot(const fs::path& file, const std::stop_token& stop) {
    if (extension_of(file) == ".team") throw InputError("a team cannot be a member of another team's file");
    compiled_layer(stop);
    BotProgram program;
    PackagedRobot robot;
    if (is_in_jar(file)) {
        robot = robot_in_jar(program.sources.emplace_back(file.parent_path()), file.filename());
    } else if (extension_of(file) == ".jar") {
        robot = robot_in_jar(program.sources.emplace_back(file), "");
    } else {
        robot = loose_robot(file, program.sources, stop);
    }
    program.code = std::make_shared<RobotCode>(std::move(robot.identity), std::move(robot.jar));
    return program;
}

}  // namespace tankyard::arena
