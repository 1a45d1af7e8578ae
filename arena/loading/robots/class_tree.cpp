#include "loading/robots/class_tree.hpp"

#include <algorithm>

#include "loading/bot_files.hpp"
#include "loading/robots/java_text.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_class_tree_files = 5000;
constexpr size_t max_sources_searched = 200;
constexpr size_t max_class_tree_bytes = size_t{16} << 20U;

std::string qualified(const std::string& package, const std::string& name) {
    return package.empty() ? name : package + '.' + name;
}

ClassTree::File read_java_file(const fs::path& path) {
    const std::string bytes = read_file(path, max_class_tree_bytes);
    if (extension_of(path) == ".java") {
        const std::string text = source_for_javac(bytes);
        return {path, bytes, read_java_source(text, path.stem().string())};
    }
    try {
        return {path, bytes, read_class_file(bytes)};
    } catch (const InputError& error) {
        throw InputError(in_quotes(path.filename().string()) + ": " + error.what());
    }
}

/// Empty unless the package is made of plain names, and each is a real folder.
fs::path folder_of_package(fs::path folder, const std::string& package) {
    if (package.empty()) return folder;
    for (const std::string& part : split(package, '.')) {
        folder /= part;
        std::error_code ignored;
        if (part.empty() || part.find('/') != part.npos ||
            !fs::is_directory(fs::symlink_status(folder, ignored)))
            return {};
    }
    return folder;
}

/// By name. A source that is not named as its class goes by that class too, unless there are too many to
/// read.
std::map<std::string, fs::path> classes_in(const fs::path& folder, const std::string& extension) {
    std::map<std::string, fs::path> classes;
    for (const fs::path& path : children_of(folder)) {
        if (extension_of(path) == extension && !fs::is_symlink(path) && !is_folder(path))
            classes.emplace(path.stem(), path);
    }
    if (extension != ".java" || classes.size() > max_sources_searched) return classes;
    for (const auto& [stem, path] : std::map(classes)) {
        try {
            const std::string text = read_file(path, max_class_tree_bytes);
            const auto declares = [&, &name = stem](const char* kind) {
                return text.find(kind + name) != text.npos;
            };
            if (declares("class ") || declares("interface ") || declares("enum ")) continue;
            const std::string name = read_java_file(path).described.name;
            classes.erase(stem);
            classes.emplace(name, path);
        } catch (const InputError&) {
            continue;  // It is refused if it is needed.
        }
    }
    return classes;
}

}  // namespace

ClassTree::ClassTree(const fs::path& main_file) : main_file_(main_file) {
    File file = read_java_file(main_file);
    const std::string package = file.described.package;
    main_name_ = qualified(package, file.described.name);
    files_.emplace(main_name_, std::move(file));
    fs::path root = main_file.parent_path();
    for (size_t depth = package.empty() ? 0 : split(package, '.').size(); depth > 0; --depth)
        root = root.parent_path();
    if (folder_of_package(root, package) == main_file.parent_path()) root_ = root;
}

void ClassTree::add(const std::string& name, const fs::path& path) {
    if (files_.contains(name)) return;
    bytes_ += files_.emplace(name, read_java_file(path)).first->second.bytes.size();
    if (files_.size() > max_class_tree_files || bytes_ > max_class_tree_bytes)
        throw InputError(in_quotes(main_name_) +
                         " needs more than 5,000 files or 16 MiB of classes or sources");
}

std::vector<std::string> ClassTree::resolve(const JavaClass& from, const std::string& word) {
    std::vector<std::string> names;
    const auto look_in = [&](const std::string& package, const std::string& name) {
        const auto [known, is_new] = packages_.try_emplace(package);
        const bool is_own = package == files_.at(main_name_).described.package;
        const fs::path folder = !is_new         ? ""
                                : is_own        ? main_file_.parent_path()
                                : root_.empty() ? ""
                                                : folder_of_package(root_, package);
        if (!folder.empty()) known->second = classes_in(folder, extension_of(main_file_));
        const auto found = known->second.find(name);
        if (found == known->second.end()) return;
        add(names.emplace_back(qualified(package, name)), found->second);
    };
    constexpr size_t longest_name = 1000;
    if (word.size() > longest_name || from.declared.contains(word.substr(0, word.find('.')))) return names;
    // In "a.b.C.d", the class could be any of the parts.
    std::string package;
    for (const std::string& part : split(word, '.')) {
        look_in(package, part);
        if (package.empty() && extension_of(main_file_) == ".java") {
            look_in(from.package, part);
            for (const std::string& imported : from.imported_packages) look_in(imported, part);
        }
        package = qualified(package, part);
    }
    return names;
}

const std::map<std::string, ClassTree::File>& ClassTree::needed_files() {
    std::set<std::string> seen{main_name_};
    for (std::vector<std::string> waiting{main_name_}; !waiting.empty();) {
        const JavaClass& from = files_.at(waiting.back()).described;
        waiting.pop_back();
        for (const std::string& word : from.mentions) {
            for (const std::string& name : resolve(from, word)) {
                if (seen.insert(name).second) waiting.push_back(name);
            }
        }
    }
    return files_;
}

bool ClassTree::descends_from(const std::set<std::string>& ancestors) {
    std::set<std::string> seen{main_name_};
    for (std::vector<std::string> waiting{main_name_}; !waiting.empty();) {
        const JavaClass& from = files_.at(waiting.back()).described;
        waiting.pop_back();
        for (const std::string& parent : from.parents) {
            std::vector<std::string> names = resolve(from, parent);
            if (names.empty() && ancestors.contains(parent.substr(parent.rfind('.') + 1))) return true;
            // A source names a parent from another package in an import.
            for (const std::string& word : from.mentions) {
                if (names.empty() && word.ends_with('.' + parent)) names = resolve(from, word);
            }
            for (const std::string& name : names) {
                if (seen.insert(name).second) waiting.push_back(name);
            }
        }
    }
    return false;
}

bool ClassTree::is_robot() {
    static const std::set<std::string> robots{
        "Robot",        "AdvancedRobot", "TeamRobot",        "RateControlRobot",
        "JuniorRobot",  "IBasicRobot",   "IAdvancedRobot",   "ITeamRobot",
        "IJuniorRobot", "IPaintRobot",   "IInteractiveRobot"};
    return files_.at(main_name_).described.is_concrete && main_name_.find('$') == main_name_.npos &&
           descends_from(robots);
}

}  // namespace tankyard::arena
