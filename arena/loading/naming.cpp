#include "loading/naming.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "loading/bot_files.hpp"
#include "support/text.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_name_bytes = 400;

/// The bot's name after the `depth` folders above it.
std::string name_with_folders(const fs::path& path, std::string name, int depth) {
    if (path == sample_path(name)) return name;
    for (fs::path folder = path.parent_path(); depth > 0 && folder.has_filename();
         folder = folder.parent_path(), --depth) {
        name.insert(0, folder.filename().string() + '/');
    }
    return name;
}

/// For the bots that are all called `name`: with the fewest folders that tell each from those elsewhere.
void add_distinct_names(const std::string& name, const std::set<fs::path>& namesakes,
                        std::map<fs::path, std::string>& distinct) {
    constexpr int max_depth = 8;
    std::map<fs::path, int> in_folder;
    for (const fs::path& path : namesakes) ++in_folder[path.parent_path()];
    for (int depth = 0, named = 0; named < std::ssize(namesakes); ++depth) {
        std::map<std::string, int> counts;
        for (const fs::path& path : namesakes) ++counts[name_with_folders(path, name, depth)];
        for (const fs::path& path : namesakes) {
            const std::string longer = name_with_folders(path, name, depth);
            const int siblings = in_folder[path.parent_path()];
            if (distinct.contains(path) || (counts[longer] > siblings && depth < max_depth)) continue;
            distinct[path] = longer + (siblings > 1 && !is_folder(path) ? path.extension().string() : "");
            ++named;
        }
    }
}

}  // namespace

std::string UniqueNames::unique(const std::string& wanted) {
    const std::string base = shortened(printable(wanted), max_name_bytes);
    std::string name = base;
    while (!taken_.insert(name).second) name = base + '#' + std::to_string(++repeats_[base] + 1);
    return name;
}

std::vector<EntrantNames> name_entrants(const std::vector<BotArgument>& arguments) {
    std::map<std::string, std::set<fs::path>> paths_by_name;
    for (const BotArgument& argument : arguments) {
        if (!argument.label.empty()) continue;
        for (const NamedBot& bot : argument.members) paths_by_name[name_of_bot(bot.path)].insert(bot.path);
    }
    std::map<fs::path, std::string> distinct;
    for (const auto& [name, paths] : paths_by_name) add_distinct_names(name, paths, distinct);
    std::vector<EntrantNames> names;
    UniqueNames entrants;
    for (const BotArgument& argument : arguments) {
        std::vector<std::string> members;
        members.reserve(argument.members.size());
        for (const auto& [path, parameters, home] : argument.members) {
            members.push_back((argument.label.empty() ? distinct[path] : name_of_bot(path)) +
                              parameters_text(parameters));
        }
        names.push_back(
            {entrants.unique(argument.label.empty() ? joined(members, "+") : argument.label), members});
    }
    // A lone tank has its entrant's name, so those are settled before any team's members.
    for (EntrantNames& entrant : names) {
        for (std::string& tank : entrant.tanks)
            tank = entrant.tanks.size() == 1 ? entrant.name : entrants.unique(tank);
    }
    return names;
}

}  // namespace tankyard::arena
