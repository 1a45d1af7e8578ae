#include "loading/tree_files.hpp"

#include <tankyard/bt/xml_document.hpp>

#include <sstream>

#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

/// The loader has refused ".." already, but a symbolic link can lead out too.
void require_inside(const std::filesystem::path& folder, const std::string& name) {
    std::error_code error;
    const auto real = std::filesystem::canonical(folder / name, error);
    if (error) return;  // read_file() says why.
    const auto way = real.lexically_relative(std::filesystem::canonical(folder / "."));
    if (way.empty() || *way.begin() == "..") {
        throw InputError(in_quotes(name) +
                         " links to a file outside the tree's folder; copy the file into it");
    }
}

bt::XmlDocument read_tree(const std::filesystem::path& folder, const NamedText& top,
                          std::vector<NamedText>& files) {
    files.clear();
    const auto read = [&](const std::string& name) {
        if (!files.empty()) require_inside(folder.empty() ? "." : folder, name);
        files.push_back(files.empty() ? top : NamedText{name, read_file(folder / name, bt::max_xml_bytes)});
        return files.back().text;
    };
    return {top.name, read};
}

/// The Groot2 project beside `tree`, if there is just one.
std::optional<std::string> project_beside(const std::filesystem::path& tree) {
    std::vector<std::string> projects;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(std::filesystem::absolute(tree).parent_path(), ignored)) {
        if (is_tree_project(entry.path())) projects.push_back(entry.path().filename());
    }
    return projects.size() == 1 && projects[0] != tree.filename() ? std::optional(projects[0]) : std::nullopt;
}

/// The project, made to run its tree `id`.
NamedText project_running(const std::string& id, const std::filesystem::path& project) {
    NamedText file{project.filename(), read_file(project, bt::max_xml_bytes)};
    pugi::xml_document document;
    // If it is malformed, the loader says where.
    if (!document.load_buffer(file.text.data(), file.text.size())) return file;
    document.document_element().remove_attribute("main_tree_to_execute");
    document.document_element().append_attribute("main_tree_to_execute") = id.c_str();
    std::ostringstream text;
    document.save(text);
    return {file.name, text.str()};
}

}  // namespace

bool is_tree_project(const std::filesystem::path& file) {
    return extension_of(file) == ".btproj";
}

std::vector<NamedText> gather_tree_files(const std::filesystem::path& tree) {
    std::vector<NamedText> files;
    try {
        const NamedText top{tree.filename(), read_file(tree, bt::max_xml_bytes)};
        const bt::XmlDocument alone = read_tree(tree.parent_path(), top, files);
        // Groot2 lists a project's files in its .btproj, and writes no <include> in them.
        if (const auto project = alone.is_complete() ? std::nullopt : project_beside(tree)) {
            std::vector<NamedText> whole;
            require_inside(std::filesystem::absolute(tree).parent_path(), *project);
            read_tree(tree.parent_path(), project_running(alone.main(), tree.parent_path() / *project),
                      whole);
            if (std::ranges::count(whole, top.name, &NamedText::name) > 0) return whole;
        }
    } catch (const bt::Error& error) {
        throw InputError(printable(error.what()));
    }
    return files;
}

}  // namespace tankyard::arena
