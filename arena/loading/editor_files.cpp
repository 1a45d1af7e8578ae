#include "loading/editor_files.hpp"

#include <fmt/format.h>

#include "system/files.hpp"
#include "system/installation.hpp"

namespace tankyard::arena {

void add_editor_files(const std::filesystem::path& folder) {
    const auto add = [&](const std::filesystem::path& file, const std::string& text) {
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        if (!std::filesystem::exists(std::filesystem::symlink_status(file))) write_file(file, text);
    };
    const std::string sdk = sdk_include_folder();
    // Without -xc++, clangd takes a header for C.
    add(folder / "compile_flags.txt", "-xc++\n-std=c++20\n-Wall\n-I" + sdk + '\n');

    std::string in_json;
    for (const char byte : sdk) {
        const bool is_plain = static_cast<unsigned char>(byte) >= ' ' && byte != '"' && byte != '\\';
        in_json += is_plain ? std::string(1, byte) : fmt::format("\\u{:04x}", static_cast<int>(byte));
    }
    add(folder / ".vscode/c_cpp_properties.json", fmt::format(R"({{
    "version": 4,
    "configurations": [
        {{
            "name": "Linux",
            "cppStandard": "c++20",
            "includePath": ["${{workspaceFolder}}", "{}"],
            "compilerArgs": ["-std=c++20"]
        }}
    ]
}}
)",
                                                              in_json));
}

}  // namespace tankyard::arena
