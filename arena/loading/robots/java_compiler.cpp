#include "loading/robots/java_compiler.hpp"

#include "loading/robots/java_text.hpp"
#include "runtime/java/installation.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "system/cache_folder.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

void run_javac(const std::map<std::string, ClassTree::File>& sources, const fs::path& cached,
               const std::stop_token& stop) {
    const TemporaryFolder work(cache_folder());
    const fs::path classes = work.path() / "classes";
    fs::create_directory(classes);
    const JavaInstallation& java = java_installation();
    std::string class_path = java.jars.front();
    for (const fs::path& library : java.libraries) class_path += ':' + library.string();
    std::vector<std::string> arguments{
        "-g",        "-proc:none", "-nowarn", "-encoding", "UTF-8", "-XDstringConcat=inline",
        "-Xmaxerrs", "20",         "-d",      classes,     "-cp",   class_path};
    // javac needs each file to be named as its class. Its messages then get the user's names back.
    std::map<std::string, std::string> names_by_copy;
    for (const auto& [name, file] : sources) {
        const fs::path folder = work.path() / std::to_string(names_by_copy.size());
        fs::create_directory(folder);
        const std::string& copy =
            arguments.emplace_back(folder / (name.substr(name.rfind('.') + 1) + ".java"));
        write_file(copy, source_for_javac(file.bytes));
        names_by_copy[copy] = file.path.filename();
    }
    ToolResult result = run_jdk_tool("javac", arguments, work.path(), stop);
    if (result.status == tool_could_not_start)
        throw std::runtime_error("cannot run javac: " + printable(result.output));
    if (result.status != 0) {
        for (const auto& [copy, name] : names_by_copy) {
            for (size_t at = 0; (at = result.output.find(copy, at)) != std::string::npos; at += name.size())
                result.output.replace(at, copy.size(), name);
        }
        throw InputError(result.status == tool_was_killed
                             ? "javac needed more than 120 s for it"
                             : "it does not compile:\n" + std::string(trimmed(result.output)));
    }
    drop_stale_from_cache();
    // Another arena may have been quicker.
    std::error_code ignored;
    fs::rename(classes, cached, ignored);
}

}  // namespace

std::map<std::string, std::string> compile_java(const std::map<std::string, ClassTree::File>& sources,
                                                const std::stop_token& stop) {
    std::string key = java_installation().fingerprint;
    for (const fs::path& library : java_installation().libraries)
        key += library.string() + ' ' + std::to_string(fs::file_size(library)) + '\n';
    for (const auto& [name, file] : sources) key += name + ' ' + sha256_hex(file.bytes) + '\n';
    const fs::path cached = cache_folder() / ("classes-" + sha256_hex(key));
    if (!use_cached(cached)) run_javac(sources, cached, stop);

    std::map<std::string, std::string> classes;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(cached)) {
        if (entry.is_regular_file())
            classes[entry.path().lexically_relative(cached)] = read_file(entry, max_tool_file_bytes);
    }
    return classes;
}

}  // namespace tankyard::arena
