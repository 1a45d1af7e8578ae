#include "cli/arguments/play_flags.hpp"

#include "loading/robots/robots_folder.hpp"
#include "support/numbers.hpp"

namespace tankyard::arena {

void declare_library_flags(Arguments& arguments, Libraries& libraries) {
    arguments.section("Compiling the bots");
    arguments.repeated("-I,--include", "DIR", "A folder of headers that bots may include",
                       [&](const std::string& text) { libraries.include(text); });
    arguments.repeated("-l,--library", "NAME",
                       "A library to link them with: a name such as gsl, or a .a file",
                       [&](const std::string& text) { libraries.link(text); });
}

void declare_limit_flags(Arguments& arguments, PlayOptions& options) {
    declare_library_flags(arguments, options.libraries);
    Limits& limits = options.limits;
    arguments.section("Running the bots");
    arguments.option("--robots", "DIR",
                     "A Robocode robots folder, where names such as sample.Walls are looked for first",
                     [&](const std::string& text) { options.robots = checked_robots_folder(text); });
    arguments.flag(
        "--trusted",
        "Run bots without the sandbox: faster, with no memory limit, and only for code that you trust",
        options.trusted);
    arguments.option(
        "--round-time", "SECONDS", "A bot's CPU time for each round (default 2)",
        [&](const std::string& text) { limits.round_seconds = parse_real(text, 0.01, 1e6, "--round-time"); });
    arguments.option("--turn-time", "MS", "CPU time added for each turn played (default 5)",
                     [&](const std::string& text) {
                         limits.turn_seconds = parse_real(text, 0, 1e6, "--turn-time") / 1000;
                     });
    arguments.option("--memory", "MIB", "A sandboxed bot's memory (default 1024)",
                     [&](const std::string& text) {
                         limits.memory_bytes = parse_unsigned(text, 64, 1'048'576, "--memory") << 20U;
                     });
}

void declare_play_flags(Arguments& arguments, PlayOptions& options) {
    declare_limit_flags(arguments, options);
    arguments.option("--save-data", "DIR", "Write the data that bots hand back into this folder",
                     Arguments::store(options.save_data));
    arguments.option("--logs", "DIR", "Write all that each bot logs and prints into this folder",
                     [&](const std::string& text) { options.log_folder = std::filesystem::absolute(text); });
}

void declare_parallel_flags(Arguments& arguments, PlayOptions& options) {
    arguments.option("-j,--jobs", "N", "Cores to use (default: all)",
                     [&](const std::string& text) { options.jobs = parse_int(text, 1, 1024, "--jobs"); });
    arguments.option("--batch", "N", "Battles that a sandboxed bot's process hosts at once (default 32)",
                     [&](const std::string& text) { options.batch = parse_int(text, 1, 256, "--batch"); });
}

}  // namespace tankyard::arena
