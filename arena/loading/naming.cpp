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
std::string name_with_folders(const fs::path& path, int depth) {
    std::string name = name_of_bot(path);
    if (path == sample_path(name)) return name;
    for (fs::path folder = path.parent_path(); depth > 0 && folder.has_filename();
         folder = folder.parent_path(), --depth) {
        name.insert(0, folder.filename().string() + '/');
    }
    return name;
}

std::string distinct_name(const fs::path& path, const std::set<fs::path>& namesakes) {
    const auto in_another_folder = [&](const fs::path& other) {
        return other.parent_path() != path.parent_path();
    };
    const auto is_ambiguous_at = [&](int depth) {
        return std::ranges::any_of(namesakes, [&](const fs::path& other) {
            return in_another_folder(other) &&
                   name_with_folders(other, depth) == name_with_folders(path, depth);
        });
    };
    constexpr int max_depth = 8;
    int depth = 0;
    while (depth < max_depth && is_ambiguous_at(depth)) ++depth;
    const bool has_sibling = std::ranges::count_if(namesakes, in_another_folder) + 1 < std::ssize(namesakes);
    return name_with_folders(path, depth) +
           (has_sibling && !is_folder(path) ? path.extension().string() : "");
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
    std::vector<EntrantNames> names;
    UniqueNames entrants;
    for (const BotArgument& argument : arguments) {
        std::vector<std::string> members;
        for (const auto& [path, parameters] : argument.members) {
            const std::string plain = name_of_bot(path);
            members.push_back((argument.label.empty() ? distinct_name(path, paths_by_name[plain]) : plain) +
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
