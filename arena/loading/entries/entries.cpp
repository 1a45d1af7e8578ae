#include "loading/entries/entries.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "loading/bot_files.hpp"
#include "loading/compiling/compiler.hpp"
#include "loading/content_hash.hpp"
#include "loading/data_folder.hpp"
#include "loading/robots/robot_files.hpp"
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

Prepared prepare(const NamedBot& named, const EntryOptions& options, const std::stop_token& stop) {
    Prepared prepared;
    BotProgram& program = prepared.program;
    const fs::path file = main_file_of(named.path);
    const fs::path& bot = named.home.empty() ? named.path : named.home;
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
    // A student does not choose the name of the folder that their sources are put in.
    for (const fs::path& source : program.sources) {
        if (data.empty() && kind_of(source) == FileKind::source && is_within(source, file))
            data = find_data_folder(source, options.trusted);
    }
    program.data_home =
        data.empty() ? (is_folder(bot) ? bot : bot.parent_path()) / (name_of_bot(bot) + ".data") : data;
    if (!data.empty()) {
        program.data = DataSnapshot::of(data, options.trusted);
        program.data_folder = program.data->path();
    }
    return prepared;
}

void reject(Entry& entry, std::string_view reason) {
    entry.status = EntryStatus::rejected;
    entry.reason = printable_lines(reason);
}

/// Replaces Robocode's teams by their members, and names the tanks that have no name yet.
void expand_teams(std::vector<Entry>& entries, const std::vector<Entry*>& waiting, const fs::path& robots) {
    UniqueNames names;
    for (const Entry& entry : entries) {
        names.unique(entry.names.name);
        for (const std::string& tank : entry.names.tanks) {
            if (tank != entry.names.name) names.unique(tank);
        }
    }
    for (Entry* entry : waiting) {
        if (entry->spec.empty()) entry->spec = portable_text({"", entry->members});
        try {
            entry->members = with_team_members(entry->members, robots).value_or(entry->members);
        } catch (const InputError& error) {
            reject(*entry, error.what());
        }
        std::vector<std::string>& tanks = entry->names.tanks;
        if (tanks.size() == entry->members.size()) continue;
        tanks.clear();
        for (const NamedBot& bot : entry->members) {
            tanks.push_back(entry->members.size() == 1
                                ? entry->names.name
                                : names.unique(name_of_bot(bot.path) + parameters_text(bot.parameters)));
        }
    }
}

void assemble(Entry& entry, const std::map<fs::path, Prepared>& prepared) {
    Entrant entrant{entry.names.name, entry.spec, "", {}};
    for (const NamedBot& named : entry.members) {
        const Prepared& bot = prepared.at(named.path);
        if (bot.problem) return reject(entry, *bot.problem);
        BotProgram& member = entrant.members.emplace_back(bot.program);
        member.name = entry.names.tanks[entrant.members.size() - 1];
        member.parameters = named.parameters;
        std::ranges::sort(member.parameters, {}, &NamedText::name);
        if (entry.submission.file.empty()) continue;
        for (const std::string& warning : member.compiler_warnings) entry.submission.note += '\n' + warning;
    }
    entrant.content_hash = content_hash_of(entrant.members);
    entry.entrant = std::make_shared<Entrant>(std::move(entrant));
}

}  // namespace

void prepare_entries(std::vector<Entry>& entries, const EntryOptions& options, const std::stop_token& stop) {
    std::vector<Entry*> waiting;
    for (Entry& entry : entries) {
        if (entry.status == EntryStatus::ready && !entry.entrant) waiting.push_back(&entry);
    }
    expand_teams(entries, waiting, options.robots);
    std::erase_if(waiting, [](const Entry* entry) { return entry->status != EntryStatus::ready; });
    std::map<fs::path, Prepared> prepared;
    std::vector<const NamedBot*> bots;
    for (const Entry* entry : waiting) {
        for (const NamedBot& bot : entry->members) {
            if (prepared.try_emplace(bot.path).second) bots.push_back(&bot);
        }
    }
    for_each_in_parallel(bots.size(), options.jobs, stop, [&](size_t index, const std::stop_token& token) {
        const fs::path& path = bots[index]->path;
        Prepared& bot = prepared.at(path);
        try {
            bot = prepare(*bots[index], options, token);
        } catch (const InputError& error) {
            bot.problem = error.what();
        } catch (const fs::filesystem_error& error) {
            if (is_machine_error(error.code().value())) throw;
            bot.problem =
                "cannot read " + in_quotes(path.filename().string()) + ": " + error.code().message();
        }
    });
    for (Entry* entry : waiting) assemble(*entry, prepared);
}

EntrantPtr sample_entrant(const std::string& name) {
    std::vector<Entry> entries{{{name, {}}, {{sample_path(name), {}}}}};
    prepare_entries(entries, {});
    if (!entries.front().entrant) throw std::runtime_error(entries.front().reason);
    return entries.front().entrant;
}

}  // namespace tankyard::arena
