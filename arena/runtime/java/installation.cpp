#include "runtime/java/installation.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "robocode/properties.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr int oldest_java = 17;
constexpr const char* debian_jars = "/usr/share/java";

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::vector<fs::path> sorted_children(const fs::path& folder) {
    std::error_code ignored;
    std::vector<fs::path> paths(fs::directory_iterator(folder, ignored), fs::directory_iterator{});
    std::ranges::sort(paths);
    return paths;
}

int java_version_of(const fs::path& jdk) {
    if (!fs::exists(jdk / "release")) return 0;
    for (const Property& property : parse_properties(read_file(jdk / "release", size_t{1} << 20U))) {
        // The value is in quotes.
        if (property.key == "JAVA_VERSION" && !property.value.empty())
            return static_cast<int>(std::strtol(&property.value[1], nullptr, 10));
    }
    return 0;
}

/// Empty if there is none that will do.
fs::path find_jdk() {
    const std::string home = variable("JAVA_HOME");
    const auto javac = find_program(home.empty() ? "javac" : home + "/bin/javac");
    if (!javac) return {};
    fs::path jdk = fs::canonical(*javac).parent_path().parent_path();
    return java_version_of(jdk) >= oldest_java ? jdk : fs::path();
}

/// Empty unless all are there.
std::vector<fs::path> robocode_jars_in(const fs::path& folder) {
    const std::vector<fs::path> files = sorted_children(folder);
    std::vector<fs::path> jars;
    for (const char* start : {"robocode.jar", "robocode.core", "robocode.host", "picocontainer"}) {
        const auto found = std::ranges::find_if(files, [&](const fs::path& file) {
            return file.filename().string().starts_with(start) && file.extension() == ".jar";
        });
        if (found == files.end()) return {};
        jars.push_back(fs::canonical(*found));
    }
    return jars;
}

fs::path robocode_jar_folder() {
    const fs::path home = variable("ROBOCODE_HOME");
    if (home.empty()) return debian_jars;
    return fs::exists(home / "robocode.jar") ? home : home / "libs";
}

/// Robocode's scripts put all its folder on the class path. Debian's folder holds every package's jars.
std::vector<fs::path> libraries_in(const fs::path& folder) {
    std::error_code ignored;
    const bool is_shared = fs::equivalent(folder, debian_jars, ignored);
    std::vector<fs::path> libraries;
    for (const fs::path& file : sorted_children(folder)) {
        const std::string name = file.filename();
        const bool is_offered =
            is_shared ? name.starts_with("kotlin-stdlib") : !name.starts_with("robocode.");
        if (is_offered && file.extension() == ".jar" && fs::is_regular_file(file, ignored))
            libraries.push_back(fs::canonical(file));
    }
    return libraries;
}

[[noreturn]] void refuse_without_java(bool has_jdk, bool has_robocode) {
    std::vector<std::string> needs;
    std::string packages;
    const auto add = [&](const char* what, const char* package, const char* name) {
        const std::string value = variable(name);
        needs.push_back(std::string(what) + (value.empty()
                                                 ? std::string(" (or set ") + name + " to its folder)"
                                                 : std::string(" (") + name + " is " + in_quotes(value) +
                                                       ", which does not hold it)"));
        packages += package;
    };
    if (!has_jdk) add("a JDK of Java 17 or later", " default-jdk-headless", "JAVA_HOME");
    if (!has_robocode) add("Robocode", " robocode", "ROBOCODE_HOME");
    throw InputError("Java robots need you to install " + joined(needs, " and ") +
                     "; on Debian: apt install" + packages);
}

JavaInstallation find_java_installation() {
    const fs::path folder = robocode_jar_folder();
    JavaInstallation java{find_jdk(), robocode_jars_in(folder), libraries_in(folder), {}, {}};
    if (java.jdk.empty() || java.jars.empty()) refuse_without_java(!java.jdk.empty(), !java.jars.empty());

    std::set<fs::path> readable{java.jdk,        "/lib",         "/lib64",
                                "/usr/lib",      "/usr/lib64",   "/etc/ld.so.cache",
                                "/dev/random",   "/dev/urandom", "/sys/devices/system/cpu",
                                "/proc/cpuinfo", "/etc/fonts",   "/usr/share/fonts"};
    // Distributions link the JDK's settings to files under /etc.
    std::error_code ignored;
    for (const char* part : {"conf", "lib"}) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(java.jdk / part, ignored)) {
            if (entry.is_symlink() && entry.is_regular_file(ignored)) readable.insert(entry.path());
        }
    }
    readable.insert(java.jdk / "conf");
    for (const fs::path& jar : java.jars) readable.insert(jar.parent_path());
    readable.insert(java.libraries.begin(), java.libraries.end());
    java.readable.assign(readable.begin(), readable.end());

    std::vector<fs::path> versioned = java.jars;
    versioned.push_back(java.jdk / "lib/modules");
    for (const fs::path& file : versioned) {
        java.fingerprint += file.string() + ' ' + std::to_string(fs::file_size(file, ignored)) + ' ' +
                            std::to_string(fs::last_write_time(file, ignored).time_since_epoch().count()) +
                            '\n';
    }
    return java;
}

}  // namespace

std::string JavaInstallation::class_path() const {
    return joined({jars.begin(), jars.end()}, ":");
}

const JavaInstallation& java_installation() {
    static const JavaInstallation java = find_java_installation();
    return java;
}

std::vector<std::string> lean_jvm_flags() {
    return {"-XX:+UseSerialGC",          "-XX:ReservedCodeCacheSize=64m", "-XX:CompressedClassSpaceSize=64m",
            "-XX:MaxMetaspaceSize=128m", "-XX:ActiveProcessorCount=1",    "-XX:-UsePerfData",
            "-XX:-UseContainerSupport",  "-XX:+DisableAttachMechanism",   "-XX:+SuppressFatalErrorMessage",
            "-Dfile.encoding=UTF-8",     "-Djava.awt.headless=true",      "-Duser.timezone=UTC"};
}

ToolResult run_jdk_tool(const std::string& name, const std::vector<std::string>& arguments,
                        const fs::path& work_folder, const std::stop_token& stop,
                        const fs::path& also_readable) {
    const JavaInstallation& java = java_installation();
    std::vector<std::string> words = lean_jvm_flags();
    words.insert(words.end(), {"-Xmx512m", "-XX:TieredStopAtLevel=1"});
    for (std::string& word : words) word.insert(0, name == "java" ? "" : "-J");
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<fs::path> readable = java.readable;
    if (!also_readable.empty()) readable.push_back(also_readable);
    // With glibc's arenas, which reserve 64 MiB for each thread.
    constexpr uint64_t memory_bytes = uint64_t{3} << 30U;
    return run_tool({.program = java.jdk / "bin" / name,
                     .arguments = words,
                     .readable = readable,
                     .work_folder = work_folder,
                     .cpu_seconds = 120,
                     .memory_bytes = memory_bytes,
                     .locale = java_locale},
                    stop);
}

}  // namespace tankyard::arena
