#include "loading/data_folder.hpp"

#include <algorithm>
#include <vector>

#include "core/referee/sha256.hpp"
#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {

namespace fs = std::filesystem;

fs::path find_data_folder(const fs::path& bot, bool trusted) {
    const std::string name = name_of_bot(bot) + ".data";
    for (const fs::path& folder : {bot / name, bot.parent_path() / name}) {
        if (!is_folder(folder)) continue;
        if (!trusted && fs::is_symlink(folder)) {
            throw InputError(in_quotes(folder.string()) +
                             " is a link; make it a real folder, or use --trusted");
        }
        return folder;
    }
    return {};
}

std::string hash_data_folder(const fs::path& folder) {
    constexpr size_t max_files = 10'000;
    constexpr size_t max_bytes = size_t{256} << 20U;
    std::vector<fs::path> files;
    size_t count = 0;
    size_t bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files.push_back(entry.path());
            bytes += entry.file_size();
        }
        if (++count > max_files || bytes > max_bytes) {
            throw InputError(in_quotes(folder.string()) +
                             " is too large; a data folder may hold 10,000 files and 256 MiB");
        }
    }
    std::ranges::sort(files);
    std::string listing;
    for (const fs::path& file : files) {
        listing += file.lexically_relative(folder).string() + '\0' + sha256_hex(read_file(file, max_bytes));
    }
    return sha256_hex(listing);
}

}  // namespace tankyard::arena
