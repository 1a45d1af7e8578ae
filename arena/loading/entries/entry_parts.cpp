#include "loading/entries/entry_parts.hpp"

#include <algorithm>
#include <set>

#include "loading/bot_files.hpp"
#include "loading/compiling/source_outline.hpp"
#include "loading/compiling/source_set.hpp"
#include "loading/tree_files.hpp"
#include "support/errors.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// One file or folder, and what it asks of the others.
struct Neighbour {
    EntryWithParts entry;
    SourceOutline outline;
    std::set<fs::path> includes;
    bool has_sources = false;
    /// A tree that does not say which to run may be a library of subtrees.
    bool may_be_part = false;
    bool is_part = false;
};

void read_sources(Neighbour& neighbour) {
    const SourceSet set = gather_sources(neighbour.entry.main, false);
    for (const auto* files : {&set.sources, &set.headers}) {
        for (const fs::path& file : *files) {
            const std::string text = decoded_text(read_file(file, max_source_bytes));
            neighbour.outline.read(text);
            for (const std::string& name : included_names(text))
                neighbour.includes.insert((file.parent_path() / name).lexically_normal());
        }
    }
}

Neighbour examine_neighbour(const fs::path& path) {
    Neighbour neighbour;
    neighbour.entry.main = path;
    try {
        bool has_whole_bot = false;
        bool has_tree = false;
        for (const fs::path& file : is_folder(path) ? files_of_bot(path) : std::vector{path}) {
            if (kind_of(file) == FileKind::source) {
                neighbour.has_sources = true;
            } else if (kind_of(file) == FileKind::tree) {
                has_tree = true;
                has_whole_bot |=
                    is_tree_project(file) ||
                    read_file(file, max_source_bytes).find("main_tree_to_execute") != std::string::npos;
            } else {
                has_whole_bot |= is_bot_file(file) || is_zip(file);
            }
        }
        if (neighbour.has_sources) read_sources(neighbour);
        if (kind_of(path) == FileKind::tree) {
            for (const NamedText& file : gather_tree_files(path))
                neighbour.includes.insert((path.parent_path() / file.name).lexically_normal());
        }
        neighbour.may_be_part = !has_whole_bot && !neighbour.outline.defines_bot;
        neighbour.entry.is_bot = !neighbour.may_be_part || has_tree;
    } catch (const InputError&) {
        // A library of several subtrees is no bot by itself. Anything else is told of when it is prepared.
        neighbour.may_be_part = kind_of(path) == FileKind::tree;
    } catch (const fs::filesystem_error&) {
        neighbour.may_be_part = false;
    }
    return neighbour;
}

bool needs(const Neighbour& user, const Neighbour& part) {
    const auto lies_in_part = [&](const fs::path& file) { return is_within(file, part.entry.main); };
    const auto supplies = [&](const std::string& name) {
        return !name.empty() && part.outline.defined.contains(name) && !user.outline.defined.contains(name);
    };
    return std::ranges::any_of(user.includes, lies_in_part) ||
           std::ranges::any_of(user.outline.declared, supplies);
}

void take_parts(Neighbour& user, const std::vector<Neighbour*>& candidates) {
    std::vector<fs::path>& parts = user.entry.parts;
    for (bool grown = true; grown;) {
        grown = false;
        for (Neighbour* part : candidates) {
            const fs::path& path = part->entry.main;
            if (part == &user || std::ranges::find(parts, path) != parts.end() || !needs(user, *part))
                continue;
            part->is_part = grown = true;
            parts.push_back(path);
            user.entry.has_source_parts |= part->has_sources;
            user.includes.insert(part->includes.begin(), part->includes.end());
            user.outline.defined.insert(part->outline.defined.begin(), part->outline.defined.end());
            user.outline.declared.insert(part->outline.declared.begin(), part->outline.declared.end());
        }
    }
}

}  // namespace

std::vector<EntryWithParts> separate_parts(const std::vector<fs::path>& neighbours) {
    std::vector<Neighbour> all(neighbours.size());
    std::ranges::transform(neighbours, all.begin(), examine_neighbour);
    std::vector<Neighbour*> candidates;
    const bool has_project = std::ranges::any_of(neighbours, is_tree_project);
    for (Neighbour& neighbour : all) {
        if (neighbour.may_be_part || (has_project && extension_of(neighbour.entry.main) == ".xml"))
            candidates.push_back(&neighbour);
    }
    for (Neighbour& neighbour : all) {
        if (neighbour.entry.is_bot) take_parts(neighbour, candidates);
    }
    std::vector<EntryWithParts> entries;
    for (Neighbour& neighbour : all) {
        if (!neighbour.is_part) entries.push_back(std::move(neighbour.entry));
    }
    return entries;
}

}  // namespace tankyard::arena
