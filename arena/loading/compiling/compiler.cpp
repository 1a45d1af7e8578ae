#include "loading/compiling/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loading/compiling/compiler_messages.hpp"
#include "loading/compiling/mistakes.hpp"
#include "loading/compiling/plugin_cache.hpp"
#include "loading/compiling/precompiled.hpp"
#include "loading/compiling/toolchain.hpp"
#include "runtime/sandbox/tool.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"
#include "system/temporary_folder.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr int compile_seconds = 60;
constexpr uint64_t compile_gibibytes = 2;
/// Where the build found them.
constexpr std::string_view pugixml_headers = TANKYARD_PUGIXML_HEADERS;

std::string cache_key(const SourceSet& set, const std::vector<std::string>& arguments,
                      const Libraries& libraries) {
    std::string text = toolchain_key() + joined(arguments, "\n") + libraries.stamp();
    for (const auto* files : {&set.sources, &set.headers}) {
        for (const fs::path& file : *files)
            text += '\n' + file.string() + sha256_hex(read_file(file, max_source_bytes));
    }
    return sha256_hex(text);
}

std::vector<std::string> compiler_arguments(const SourceSet& set, const CompileOptions& options) {
    // Where the sources lie must not reach the plugin's hash, through __FILE__ or a build id. It must call
    // its own copy of a template, not some library's, or its heap would depend on what else its process has
    // loaded.
    std::vector<std::string> arguments{"-shared", "-Wl,--build-id=none", "-Wl,--as-needed",
                                       "-Wl,-Bsymbolic-functions",
                                       "-fmacro-prefix-map=" + set.folder.string() + "/=",

                                       // Not -I, or a neighbour called "random" would hide <random>.
                                       "-iquote" + set.folder.string(), "-idirafter" + set.folder.string()};
    for (std::string& flag : common_compiler_flags()) arguments.push_back(std::move(flag));
    const auto add = [&](std::initializer_list<std::string> more) {
        arguments.insert(arguments.end(), more);
    };
    add({options.debug   ? "-O0"
         : options.quick ? "-O1"
                         : "-O2",
         options.debug || options.sanitize ? "-g" : "-g1"});
    add({options.sanitize ? "-fsanitize=address" : "-Wl,--no-undefined"});
    if (options.checked) {
        add({"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"});
        if (compiler_can_set_locals()) add({"-ftrivial-auto-var-init=pattern"});
        // Or GCC gives a local that is set on only one path that value on all.
        if (!compiler_is_clang()) add({"-O1", "-fno-tree-fre"});
    }
    const auto is_c = [](const fs::path& source) { return source.extension() == ".c"; };
    if (!std::ranges::all_of(set.sources, is_c)) add({"-std=c++20", "-Woverloaded-virtual"});
    if (compiler_is_clang()) add({"-ferror-limit=0"});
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
    for (std::string& word : options.libraries.arguments()) arguments.push_back(std::move(word));
    return arguments;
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
    if (says("cannot find -l"))
        return "\nInstall that library's development package, or give -l the path of its file.";
    if (says("undefined reference to") || says("undefined symbol"))
        return "\nA function is declared but not defined. If it is a library's, name that with -l.";
    return "";
}

std::vector<std::string> warnings_from(const SourceSet& set, const std::string& output) {
    std::vector<std::string> warnings = read_compiler_output(output, set).warnings;
    for (std::string& warning : find_silent_mistakes(set)) warnings.push_back(std::move(warning));
    return abridged(std::move(warnings));
}

}  // namespace

Compiled compile_bot(const SourceSet& set, const CompileOptions& options, const std::stop_token& stop) {
    ToolRun run;
    run.arguments = compiler_arguments(set, options);
    const PluginCache cache;
    const std::string key = cache_key(set, run.arguments, options.libraries);
    if (const auto cached = options.verbose ? std::nullopt : cache.find(key)) return *cached;

    const TemporaryFolder work = cache.make_work_folder();
    const fs::path output = work.path() / "bot.so";
    run.program = find_compiler();
    run.readable = options.libraries.readable();
    run.readable.insert(run.readable.end(), set.sources.begin(), set.sources.end());
    run.readable.insert(run.readable.end(), set.headers.begin(), set.headers.end());
    run.readable.insert(run.readable.end(),
                        {sdk_include_folder(), pugixml_headers, TANKYARD_PUGIXML_LIBRARY});
    run.work_folder = work.path();
    run.cpu_seconds = compile_seconds;
    run.memory_bytes = compile_gibibytes << 30U;
    const std::vector<std::string> keyed_arguments = run.arguments;
    run.arguments.insert(run.arguments.end(), {"-o", output});
    for (const fs::path& folder : options.quick ? precompiled_folders() : std::vector<fs::path>{}) {
        run.arguments.insert(run.arguments.begin(), "-I" + folder.string());
        run.readable.push_back(folder);
    }
    const ToolResult result = run_tool(run, stop);

    const std::string whole = with_short_paths(std::string(trimmed(result.output)), set);
    if (result.status == tool_could_not_start) throw std::runtime_error("cannot run the compiler: " + whole);
    if (result.status != 0 || !fs::exists(output)) {
        require_working_compiler();
        const std::vector<std::string> errors = abridged(read_compiler_output(result.output, set).errors);
        const std::string message = options.verbose  ? whole
                                    : errors.empty() ? shortened(whole, 4000)
                                                     : joined(errors, "\n");
        throw InputError(in_quotes(set.name) + " does not compile:\n" + message + advice_for(result));
    }
    // Sources that were saved again meanwhile may or may not be in it, so it must not answer to their old
    // key.
    const bool unchanged = cache_key(set, keyed_arguments, options.libraries) == key;
    Compiled compiled = cache.keep({output, warnings_from(set, result.output)},
                                   unchanged ? key : sha256_hex(work.path().string()));
    if (options.verbose && !whole.empty()) compiled.warnings = {whole};
    return compiled;
}

}  // namespace tankyard::arena
