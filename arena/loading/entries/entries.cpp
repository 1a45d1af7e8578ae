#include "loading/entries/entries.hpp"

#include <algorithm>
#include <map>

#include "loading/bot_files.hpp"
#include "loading/compiling/compiler.hpp"
#include "loading/content_hash.hpp"
#include "loading/data_folder.hpp"
#include "loading/entries/entry_folder.hpp"
#include "loading/naming.hpp"
#include "loading/robots/robot_files.hpp"
#include "loading/robots/robots_folder.hpp"
#include "loading/robots/teams.hpp"
#include "loading/tree_files.hpp"
#include "runtime/native/plugin_image.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/child.hpp"
#include "system/installation.hpp"
#include "system/machine.hpp"
#include "system/parallel.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_entries = 10'000;

/// A bot's files, before it has a name or parameters.
struct Prepared {
    BotProgram program;
    std::optional<std::string> problem;
};

std::shared_ptr<const PluginImage> read_plugin(const fs::path& path) {
    return std::make_shared<PluginImage>(PluginImage::read(path, path.filename()));
}

/// A folder with no sources stands for its one plugin or tree, or the one that has its name.
fs::path main_file_of(const fs::path& bot) {
    if (!is_folder(bot)) return bot;
    if (fs::path robot = main_robot_in(bot); !robot.empty()) return robot;
    std::vector<fs::path> files = files_of_bot(bot);
    if (std::ranges::find(files, FileKind::source, kind_of) != files.end()) return bot;
    std::erase_if(files, [](const fs::path& file) {
        return kind_of(file) != FileKind::plugin && kind_of(file) != FileKind::tree;
    });
    if (std::ranges::any_of(files, is_tree_project)) std::erase_if(files, std::not_fn(is_tree_project));
    if (files.size() > 1)
        std::erase_if(files, [&](const fs::path& file) { return file.stem() != name_of_bot(bot); });
    if (files.size() == 1 && !fs::is_symlink(files.front())) return files.front();
    throw InputError(in_quotes(name_of_bot(bot)) +
                     " is a folder that holds no sources, and no single plugin or tree");
}

void compile_into(BotProgram& program, const fs::path& bot, const EntryOptions& options,
                  const std::stop_token& stop) {
    const SourceSet set = gather_sources(bot, options.trusted);
    program.sources = set.sources;
    program.sources.insert(program.sources.end(), set.headers.begin(), set.headers.end());
    auto [plugin, warnings] = compile_bot(set,
                                          {.debug = options.trusted && is_being_debugged(),
                                           .quick = options.compile_quickly,
                                           .checked = options.compile_checked,
                                           .libraries = options.libraries},
                                          stop);
    program.compiler_warnings = std::move(warnings);
    program.code = std::make_shared<PluginImage>(PluginImage::read(plugin, bot.filename()));
}

Prepared prepare(const fs::path& bot, const EntryOptions& options, const std::stop_token& stop) {
    Prepared prepared;
    BotProgram& program = prepared.program;
    const fs::path file = main_file_of(bot);
    if (is_in_jar(file) || (kind_of(file) == FileKind::robot && !is_folder(file))) {
        program = load_robot(file, stop);
        return prepared;
    }
    if (fs::is_directory(file) || kind_of(file) == FileKind::source) {
        compile_into(program, file, options, stop);
    } else if (kind_of(file) == FileKind::tree) {
        static const auto tree_plugin = read_plugin(libexec_folder() / "tree_bot.so");
        program.code = tree_plugin;
        program.files = gather_tree_files(file);
        for (const NamedText& part : program.files) program.sources.push_back(file.parent_path() / part.name);
    } else {
        program.code = read_plugin(file);
        program.sources = {file};
    }
    fs::path data = find_data_folder(bot, options.trusted);
    if (data.empty()) data = find_data_folder(file, options.trusted);
    program.data_home =
        data.empty() ? (is_folder(bot) ? bot : bot.parent_path()) / (name_of_bot(bot) + ".data") : data;
    if (!data.empty()) {
        program.data = DataSnapshot::of(data, options.trusted);
        program.data_folder = program.data->path();
    }
    return prepared;
}

/// The arguments, with each DIR replaced by its entries.
struct ExpandedArguments {
    std::vector<BotArgument> arguments;
    /// By argument; blank for one that was typed.
    std::vector<FoundEntry> found;
};

ExpandedArguments expand_arguments(const std::vector<std::string>& arguments, bool expand_folders,
                                   const fs::path& robots) {
    ExpandedArguments expanded;
    for (const std::string& text : arguments) {
        BotArgument argument = parse_bot_or_robot(text, robots);
        const NamedBot& first = argument.members.front();
        const bool is_bare =
            argument.label.empty() && argument.members.size() == 1 && first.parameters.empty();
        if (expand_folders && is_bare && may_hold_entries(first.path)) {
            const std::vector<FoundEntry> entries = find_entries(first.path);
            if (entries.empty())
                throw InputError(in_quotes(text) +
                                 " holds no bots: no .cpp, .c, .so, .xml, .java or .jar file, and no folder");
            for (const FoundEntry& entry : entries)
                expanded.arguments.push_back({entry.name, {{entry.path, {}}}});
            expanded.found.insert(expanded.found.end(), entries.begin(), entries.end());
        } else {
            expanded.arguments.push_back(std::move(argument));
            expanded.found.emplace_back();
        }
        if (expanded.found.size() > max_entries)
            throw InputError("there are more than 10,000 entries; enter fewer");
    }
    // Before any is compiled or examined, which would take minutes.
    const auto count = static_cast<size_t>(
        std::ranges::count_if(expanded.found, [](const FoundEntry& entry) { return !entry.problem; }));
    if (expand_folders && count > max_entrants) {
        throw InputError(std::to_string(count) + " entrants are too many; the limit is " +
                         std::to_string(max_entrants) + ", so enter fewer");
    }
    return expanded;
}

/// Replaces Robocode's teams by their members, and names those. A team that cannot be read gets a problem.
void expand_teams(ExpandedArguments& expanded, std::vector<EntrantNames>& names, const fs::path& robots) {
    std::vector<size_t> teams;
    std::vector<BotArgument> labelled = expanded.arguments;
    for (size_t index = 0; index < names.size(); ++index) {
        labelled[index].label = names[index].name;
        if (expanded.found[index].problem) continue;
        try {
            const auto members = with_team_members(labelled[index].members, robots);
            if (!members) continue;
            expanded.arguments[index].members = labelled[index].members = *members;
            teams.push_back(index);
        } catch (const InputError& error) {
            expanded.found[index].problem = printable_lines(error.what());
        }
    }
    const std::vector<EntrantNames> with_members = name_entrants(labelled);
    for (const size_t index : teams) names[index].tanks = with_members[index].tanks;
}

Entry assemble(const BotArgument& argument, const std::string& spec, const FoundEntry& found,
               const EntrantNames& names, const std::map<fs::path, Prepared>& prepared) {
    auto entrant = std::make_shared<Entrant>(Entrant{names.name, spec, "", {}, found.submission});
    if (found.problem) return {entrant, found.problem};
    for (const auto& [path, parameters] : argument.members) {
        const Prepared& bot = prepared.at(path);
        if (bot.problem) return {entrant, bot.problem};
        BotProgram& member = entrant->members.emplace_back(bot.program);
        member.name = names.tanks[entrant->members.size() - 1];
        member.parameters = parameters;
        std::ranges::sort(member.parameters, {}, &NamedText::name);
        if (found.submission.file.empty()) continue;
        for (const std::string& warning : member.compiler_warnings)
            entrant->submission.note += '\n' + warning;
    }
    entrant->content_hash = content_hash_of(entrant->members);
    return {entrant, std::nullopt};
}

}  // namespace

std::vector<Entry> prepare_entries(const std::vector<std::string>& arguments, const EntryOptions& options,
                                   const std::stop_token& stop) {
    ExpandedArguments all = expand_arguments(arguments, options.expand_folders, options.robots);
    const auto& [expanded, found] = all;
    std::vector<EntrantNames> names = name_entrants(expanded);
    std::vector<std::string> specs(expanded.size());
    std::ranges::transform(expanded, specs.begin(), portable_text);
    expand_teams(all, names, options.robots);
    std::map<fs::path, Prepared> prepared;
    std::vector<fs::path> paths;
    for (size_t index = 0; index < expanded.size(); ++index) {
        if (found[index].problem) continue;
        for (const NamedBot& bot : expanded[index].members) {
            if (prepared.try_emplace(bot.path).second) paths.push_back(bot.path);
        }
    }
    for_each_in_parallel(paths.size(), options.jobs, stop, [&](size_t index, const std::stop_token& token) {
        Prepared& bot = prepared.at(paths[index]);
        try {
            bot = prepare(unzipped(paths[index]), options, token);
        } catch (const InputError& error) {
            bot.problem = printable_lines(error.what());
        } catch (const fs::filesystem_error& error) {
            if (is_machine_error(error.code().value())) throw;
            bot.problem =
                "cannot read " + in_quotes(paths[index].filename().string()) + ": " + error.code().message();
        }
    });

    std::vector<Entry> entries;
    entries.reserve(expanded.size());
    for (size_t index = 0; index < expanded.size(); ++index)
        entries.push_back(assemble(expanded[index], specs[index], found[index], names[index], prepared));
    return entries;
}

EntrantPtr sample_entrant(const std::string& name) {
    const Entry entry = prepare_entries({sample_path(name)}, {}).front();
    if (entry.problem) throw std::runtime_error(*entry.problem);
    return entry.entrant;
}

}  // namespace tankyard::arena
