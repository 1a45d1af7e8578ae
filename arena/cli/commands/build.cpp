#include "cli/arguments/play_flags.hpp"
#include "cli/terminal/json_text.hpp"
#include "loading/bot_files.hpp"
#include "loading/compiling/compiler.hpp"
#include "loading/data_folder.hpp"
#include "runtime/native/plugin_image.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/log.hpp"

namespace tankyard::arena {
namespace {

class BuildCommand : public Command {
public:
    Help help() const override {
        return {"build",
                "Compile a bot into a plugin",
                {"tankyard build my_bot.cpp -o my_bot.so", "tankyard build my_bot/ --sanitize"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("SOURCE", "A .cpp or .c file, or a bot's folder", source_);
        arguments.option("-o,--output", "FILE", "The plugin to write (default: NAME.so here)",
                         Arguments::store(output_));
        arguments.flag("--debug", "Leave it unoptimised, for a debugger", options_.debug);
        arguments.flag("--sanitize", "Build it with AddressSanitizer; it then runs only with --trusted",
                       options_.sanitize);
        arguments.flag("--trusted", "Let it include any file", trusted_);
        arguments.flag("--verbose", "Show all that the compiler prints, as it is", options_.verbose);
        arguments.flag("--json", "Print the plugin's path as JSON", json_);
        declare_library_flags(arguments, options_.libraries);
    }

    int run() override {
        const SourceSet sources = find_sources();
        if (output_.empty()) output_ = name_of_bot(source_) + ".so";
        if (kind_of(output_) != FileKind::plugin)
            throw InputError("-o must name a .so file, not " + in_quotes(output_));
        require_writable(output_);
        const Compiled compiled = compile_bot(sources, options_);
        for (const std::string& warning : compiled.warnings) log_info(warning);
        PluginImage::read(compiled.plugin, source_);
        write_file(output_, read_file(compiled.plugin, PluginImage::max_file_bytes));
        copy_data_folder();
        json_ ? print_json({{"plugin", output_}, {"warnings", compiled.warnings}})
              : log_info("Built " + output_);
        return 0;
    }

private:
    SourceSet find_sources() const {
        if (!std::filesystem::exists(source_))
            throw InputError("there is no such file or folder as " + in_quotes(source_));
        const bool plausible = std::filesystem::is_directory(source_) || kind_of(source_) == FileKind::source;
        SourceSet set = plausible ? gather_sources(source_, trusted_) : SourceSet{};
        if (set.sources.empty())
            throw InputError(in_quotes(source_) + " is neither a .cpp or .c file nor a folder of them");
        return set;
    }

    /// A plugin looks for its data beside itself, and under its own name.
    void copy_data_folder() const {
        namespace fs = std::filesystem;
        const fs::path from = find_data_folder(source_, trusted_);
        const fs::path to = fs::path(output_).replace_extension(".data");
        std::error_code error;
        if (from.empty() || fs::equivalent(from, to, error)) return;
        fs::copy(
            from, to,
            fs::copy_options::recursive | fs::copy_options::update_existing | fs::copy_options::skip_symlinks,
            error);
        if (error)
            throw InputError("cannot copy the bot's data to " + in_quotes(to.string()) + ": " +
                             error.message());
        log_info("Copied its data to " + to.string() + "; keep that folder beside the plugin");
    }

    std::string source_;
    std::string output_;
    CompileOptions options_;
    bool trusted_ = false;
    bool json_ = false;
};

const Registered<BuildCommand> build_command;

}  // namespace
}  // namespace tankyard::arena
