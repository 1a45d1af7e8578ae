#include "system/installation.hpp"

#include <algorithm>

namespace tankyard::arena {

namespace fs = std::filesystem;

fs::path libexec_folder() {
    static const fs::path folder = [] {
        const fs::path own = fs::read_symlink("/proc/self/exe").parent_path();
        for (const fs::path& prefix : {own, own.parent_path()}) {
            if (fs::exists(prefix / "libexec/tankyard/tankyard-sandbox")) return prefix / "libexec/tankyard";
        }
        throw std::runtime_error("cannot find libexec/tankyard in or above " + own.string() +
                                 "; move the whole installation together, or install it again");
    }();
    return folder;
}

fs::path sdk_include_folder() {
    return fs::weakly_canonical(libexec_folder() / "../../include");
}

fs::path sample_path(const std::string& name) {
    const fs::path tree = libexec_folder() / "bots" / (name + ".xml");
    std::error_code ignored;
    return fs::exists(tree, ignored) ? tree : libexec_folder() / "bots" / (name + ".so");
}

std::vector<std::string> sample_names() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(libexec_folder() / "bots", ignored)) {
        const fs::path extension = entry.path().extension();
        if (extension == ".so" || extension == ".xml") names.push_back(entry.path().stem());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace tankyard::arena
