// Where the JDK and Robocode are. Both are optional, and looked for only when a robot is entered.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "runtime/sandbox/tool.hpp"

namespace tankyard::arena {

struct JavaInstallation {
    /// The JDK's folder.
    std::filesystem::path jdk;
    /// Robocode's API first, then its core, its host and what those need.
    std::vector<std::filesystem::path> jars;
    /// The other jars that Robocode offers to robots, such as Kotlin's library.
    std::vector<std::filesystem::path> libraries;
    /// What a confined JVM must be able to read to run them.
    std::vector<std::filesystem::path> readable;
    /// Changes with the version of the JDK or of Robocode.
    std::string fingerprint;

    std::string class_path() const;
};

/// From $JAVA_HOME or the PATH, and from $ROBOCODE_HOME or Debian's package. InputError, in one line that
/// says what to install, if either is missing.
const JavaInstallation& java_installation();

/// Java takes the encoding of file names from its locale, and a class's name may have any letters.
inline constexpr const char* java_locale = "C.UTF-8";

/// The flags that keep what a JVM reserves beside its heap within `jvm_overhead_bytes`.
std::vector<std::string> lean_jvm_flags();
inline constexpr uint64_t jvm_overhead_bytes = uint64_t{768} << 20U;

/// Runs java or javac in confinement. Beside the installation it can reach only `work_folder`,
/// and read `also_readable`.
ToolResult run_jdk_tool(const std::string& name, const std::vector<std::string>& arguments,
                        const std::filesystem::path& work_folder, const std::stop_token& stop,
                        const std::filesystem::path& also_readable = {});

}  // namespace tankyard::arena
