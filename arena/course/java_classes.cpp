#include "course/java_classes.hpp"

#include <algorithm>

#include "course/unpacking.hpp"
#include "loading/robots/class_tree.hpp"

namespace tankyard::arena {
namespace {

namespace fs = std::filesystem;

/// Gives the robot's new path.
fs::path copied_out(const fs::path& robot, const fs::path& base,
                    const std::map<std::string, ClassTree::File>& files) {
    ArchiveBudget budget = entry_budget;
    UnpackedFolder alone(robot, robot.stem(), budget);
    for (const auto& [name, file] : files) alone.copy(file.path, file.path.lexically_relative(base));
    for (const char* extension : {".data", ".properties"}) {
        const fs::path beside = fs::path(robot).replace_extension(extension);
        if (fs::exists(beside)) alone.copy(beside, beside.lexically_relative(base));
    }
    return alone.keep() / robot.lexically_relative(base);
}

}  // namespace

ClassSeparator::ClassSeparator(const std::vector<Download>& downloads) {
    for (const Download& download : downloads) {
        for (const HandIn& hand_in : download.hand_ins) {
            if (hand_in.owners.empty()) continue;
            for (const Upload& upload : hand_in.uploads) students_files_.insert(upload.path);
        }
    }
}

void ClassSeparator::keep_apart(Draft& draft, const std::vector<Upload>& own, bool is_students) const {
    const auto is_own = [&](const fs::path& path) {
        return std::ranges::any_of(own, [&](const Upload& upload) { return is_within(path, upload.path); });
    };
    const fs::path top = own.front().path.parent_path();
    const auto is_foreign = [&](const auto& needed) {
        const fs::path& path = needed.second.path;
        if (is_own(path)) return false;
        const bool is_misnamed = !needed.first.ends_with(path.stem().string());
        return is_misnamed || students_files_.contains(top / *path.lexically_relative(top).begin()) ||
               (is_students && ClassTree(path).is_robot());
    };
    for (NamedBot& member : draft.entry.members) {
        if (!is_java_class(member.path) || !is_own(member.path)) continue;
        try {
            ClassTree tree(member.path);
            std::map<std::string, ClassTree::File> files = tree.needed_files();
            if (std::erase_if(files, is_foreign) == 0) continue;
            member.path =
                copied_out(member.path, tree.root().empty() ? member.path.parent_path() : tree.root(), files);
        } catch (const InputError& error) {
            draft.reject(error);
        }
    }
}

}  // namespace tankyard::arena
