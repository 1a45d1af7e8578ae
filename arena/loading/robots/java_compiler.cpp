#include "loading/robots/java_compiler.hpp"

#include "core/referee/sha256.hpp"
#include "runtime/java/installation.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/cache_folder.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

void run_javac(const std::map<std::string, ClassTree::File>& sources, const fs::path& cached,
               const std::stop_token& stop) {
    const WorkFolder work(cache_folder());
    const fs::path classes = work.path() / "classes";
    fs::create_directory(classes);
    std::vector<std::string> arguments{
        "-g",        "-proc:none", "-nowarn", "-encoding", "UTF-8", "-XDstringConcat=inline",
        "-Xmaxerrs", "20",         "-d",      classes,     "-cp",   java_installation().jars.front()};
    // Each has a folder of its own, which the messages then leave out.
    std::vector<std::string> folders;
    for (const auto& [name, file] : sources) {
        folders.push_back(work.path() / std::to_string(folders.size()) / "");
        fs::create_directory(folders.back());
        write_file(arguments.emplace_back(folders.back() + file.path.stem().string() + ".java"), file.bytes);
    }
    ToolResult result = run_jdk_tool("javac", arguments, work.path(), stop);
    if (result.status == tool_could_not_start)
        throw std::runtime_error("cannot run javac: " + printable(result.output));
    if (result.status != 0) {
        for (const std::string& folder : folders) {
            for (size_t at = 0; (at = result.output.find(folder, at)) != std::string::npos;)
                result.output.erase(at, folder.size());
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
