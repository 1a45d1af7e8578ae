#pragma once

#include <filesystem>
#include <map>

#include "loading/robots/class_file.hpp"

namespace tankyard::arena {

/// The .java or .class files around one of them, laid out in folders by package as in Robocode's robots
/// folder. A file whose folders do not match its package has only its neighbours.
class ClassTree {
public:
    /// InputError if it cannot be read.
    explicit ClassTree(const std::filesystem::path& main_file);

    /// With its package.
    const std::string& main_name() const { return main_name_; }
    /// The folder that holds the packages; empty if the folders do not match.
    const std::filesystem::path& root() const { return root_; }

    /// Whether the main class descends from one of Robocode's robots, and is not abstract.
    bool is_robot();

    struct File {
        std::filesystem::path path;
        std::string bytes;
        JavaClass described;
    };

    /// The main class and all that it may need, by name. Links are not followed.
    const std::map<std::string, File>& needed_files();

private:
    void add(const std::string& name, const std::filesystem::path& path);
    /// The names of the classes in the tree that a word in `from` could mean. They are read.
    std::vector<std::string> resolve(const JavaClass& from, const std::string& word);
    bool descends_from(const std::set<std::string>& ancestors);

    std::filesystem::path main_file_;
    std::string main_name_;
    std::filesystem::path root_;
    std::map<std::string, File> files_;
    /// By package, the classes' files.
    std::map<std::string, std::map<std::string, std::filesystem::path>> packages_;
    size_t bytes_ = 0;
};

}  // namespace tankyard::arena
