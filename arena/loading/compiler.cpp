#include "loading/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/referee/sha256.hpp"
#include "loading/plugin_cache.hpp"
#include "runtime/sandbox/tool.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr int compile_seconds = 60;
constexpr uint64_t compile_gibibytes = 2;
/// Where the build found them.
constexpr std::string_view pugixml_headers = TANKYARD_PUGIXML_HEADERS;

fs::path find_compiler() {
    if (const char* chosen = std::getenv("CXX"); chosen && *chosen) {
        if (const auto program = find_program(chosen)) return *program;
    }
    for (const char* name : {"g++", "clang++", "c++"}) {
        if (const auto program = find_program(name)) return *program;
    }
    throw std::runtime_error("there is no C++ compiler to build bots with; install g++, or set CXX to one");
}

/// Changes whenever the compiler or the SDK does.
const std::string& toolchain_key() {
    static const std::string key = [] {
        const fs::path compiler = fs::canonical(find_compiler());
        std::string text = fmt::format("{} {} {}\n", compiler.string(), fs::file_size(compiler),
                                       fs::last_write_time(compiler).time_since_epoch().count());
        std::vector<fs::path> headers;
        for (const auto& entry : fs::recursive_directory_iterator(sdk_include_folder() / "tankyard")) {
            if (entry.is_regular_file()) headers.push_back(entry.path());
        }
        std::ranges::sort(headers);
        for (const fs::path& header : headers) text += read_file(header, max_source_bytes);
        return sha256_hex(text);
    }();
    return key;
}

std::string cache_key(const SourceSet& set, const std::vector<std::string>& arguments) {
    std::string text = toolchain_key() + joined(arguments, "\n");
    for (const auto* files : {&set.sources, &set.headers}) {
        for (const fs::path& file : *files)
            text += '\n' + file.string() + sha256_hex(read_file(file, max_source_bytes));
    }
    return sha256_hex(text);
}

std::vector<std::string> compiler_arguments(const SourceSet& set, const CompileOptions& options) {
    // Where the sources lie must not reach the plugin's hash, through __FILE__ or a build id.
    std::vector<std::string> arguments{
        "-shared", "-fPIC", "-pipe", "-Wall", "-ffp-contract=off", "-fvisibility=hidden",
        "-fstack-clash-protection", "-Wl,--build-id=none", "-Wl,--as-needed",
        "-fmacro-prefix-map=" + set.folder.string() + "/=",
        "-fmacro-prefix-map=" + sdk_include_folder().string() + "/=", "-I" + sdk_include_folder().string(),

        // Not -I, or a neighbour called "random" would hide <random>.
        "-iquote" + set.folder.string(), "-idirafter" + set.folder.string()};
    const auto add = [&](std::initializer_list<std::string> more) {
        arguments.insert(arguments.end(), more);
    };
    add({options.debug ? "-O0" : "-O2", options.debug || options.sanitize ? "-g" : "-g1"});
    add({options.sanitize ? "-fsanitize=address" : "-Wl,--no-undefined"});
    const auto is_c = [](const fs::path& source) { return source.extension() == ".c"; };
    if (!std::ranges::all_of(set.sources, is_c)) add({"-std=c++20"});
    for (const fs::path& source : set.sources) add({"-x", is_c(source) ? "c" : "c++", source});
    if (pugixml_headers != "/usr/include") {
        const fs::path library = TANKYARD_PUGIXML_LIBRARY;
        if (fs::exists(library)) {
            add({"-isystem", std::string(pugixml_headers), "-x", "none", library, "-Xlinker",
                 "-rpath=" + library.parent_path().string()});
        }
    } else if (fs::exists("/usr/include/pugixml.hpp")) {
        add({"-lpugixml"});
    }
    return arguments;
}

/// The start of the compiler's message, with paths as the author knows them.
std::string tidied(std::string message, const fs::path& folder, const fs::path& work_folder) {
    for (const std::string& prefix :
         {folder.string() + '/', sdk_include_folder().string() + '/', work_folder.string() + '/'}) {
        for (size_t at = message.find(prefix); at != message.npos; at = message.find(prefix, at))
            message.erase(at, prefix.size());
    }
    constexpr size_t max_lines = 40;
    std::vector<std::string> lines = split(trimmed(message), '\n');
    if (lines.size() > max_lines) {
        lines.resize(max_lines);
        lines.emplace_back("...");
    }
    for (std::string& line : lines) {
        // The linker names a temporary object file, which differs from run to run.
        if (const size_t object = line.find(".o: "); line.find("ld: ") != line.npos && object != line.npos)
            line.erase(0, object + 4);
        if (line.starts_with("cc") && line.find(".o:") == 8) line.erase(0, 11);
        line = shortened(line, 400);
    }
    return printable_lines(joined(lines, "\n"));
}

std::string advice_for(const ToolResult& result) {
    const auto says = [&](std::string_view phrase) {
        return result.output.find(phrase) != std::string::npos;
    };
    if (result.status == tool_was_killed || says("Killed") || says("time limit") || says("out of memory") ||
        says("memory exhausted")) {
        return fmt::format(
            "\nCompiling may take {} s of CPU time and {} GiB for each file, and ten minutes in all.",
            compile_seconds, compile_gibibytes);
    }
    if (says("multiple definition of `tankyard_plugin'"))
        return "\nIt holds more than one bot; keep one TANKYARD_BOT, or name one file.";
    if (says("relocation truncated"))
        return "\nIts global arrays pass 2 GiB; make them smaller, or use std::vector and raise --memory.";
    if (says("Permission denied")) {
        return "\nA bot may include its own files and the loose headers beside it, but not another entry's; "
               "--trusted lifts that.";
    }
    return "";
}

}  // namespace

Compiled compile_bot(const SourceSet& set, const CompileOptions& options, const std::stop_token& stop) {
    ToolRun run;
    run.arguments = compiler_arguments(set, options);
    const PluginCache cache;
    const std::string key = cache_key(set, run.arguments);
    if (const auto plugin = cache.find(key)) return {*plugin, ""};

    const WorkFolder work = cache.make_work_folder();
    const fs::path output = work.path() / "bot.so";
    run.program = find_compiler();
    run.readable = set.sources;
    run.readable.insert(run.readable.end(), set.headers.begin(), set.headers.end());
    run.readable.insert(run.readable.end(),
                        {sdk_include_folder(), pugixml_headers, TANKYARD_PUGIXML_LIBRARY});
    run.work_folder = work.path();
    run.cpu_seconds = compile_seconds;
    run.memory_bytes = compile_gibibytes << 30U;
    const std::vector<std::string> keyed_arguments = run.arguments;
    run.arguments.insert(run.arguments.end(), {"-o", output});
    const ToolResult result = run_tool(run, stop);

    const std::string message = tidied(result.output, set.folder, work.path());
    if (result.status == tool_could_not_start)
        throw std::runtime_error("cannot run the compiler: " + message);
    if (result.status != 0)
        throw InputError(in_quotes(set.name) + " does not compile:\n" + message + advice_for(result));
    // Sources that were saved again meanwhile may or may not be in it, so it must not answer to their old
    // key.
    const bool unchanged = cache_key(set, keyed_arguments) == key;
    return {cache.keep(output, unchanged ? key : sha256_hex(work.path().string())), message};
}

}  // namespace tankyard::arena
