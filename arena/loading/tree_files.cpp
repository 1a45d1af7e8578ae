#include "loading/tree_files.hpp"

#include <tankyard/bt/xml_document.hpp>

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

}  // namespace

std::vector<NamedText> gather_tree_files(const std::filesystem::path& tree) {
    const std::filesystem::path folder = tree.parent_path().empty() ? "." : tree.parent_path();
    std::vector<NamedText> files;
    const auto read = [&](const std::string& name) {
        if (!files.empty()) require_inside(folder, name);
        files.push_back({name, read_file(tree.parent_path() / name, bt::max_xml_bytes)});
        return files.back().text;
    };
    try {
        const bt::XmlDocument document(tree.filename().string(), read);
    } catch (const bt::Error& error) {
        throw InputError(printable(error.what()));
    }
    return files;
}

}  // namespace tankyard::arena
