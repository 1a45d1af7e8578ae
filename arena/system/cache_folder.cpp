#include "system/cache_folder.hpp"

#include <unistd.h>

#include <cstdlib>

#include "support/text.hpp"

namespace tankyard::arena {

namespace fs = std::filesystem;

fs::path cache_folder() {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    fs::path folder =
        (cache && *cache == '/' ? fs::path(cache) : fs::path(home ? home : "/") / ".cache") / "tankyard";
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    // It holds compiled copies of private entries, and whatever is found in it is run.
    fs::permissions(folder, fs::perms::owner_all, ignored);
    if (access(folder.c_str(), W_OK) != 0) {
        throw std::runtime_error("cannot keep compiled bots in " + in_quotes(folder.string()) +
                                 "; set XDG_CACHE_HOME to a folder that you can write to");
    }
    return folder;
}

bool use_cached(const fs::path& path) {
    std::error_code missing;
    fs::last_write_time(path, fs::file_time_type::clock::now(), missing);
    return !missing;
}

void drop_stale_from_cache() {
    const auto stale = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache_folder(), gone)) {
        if (entry.last_write_time(gone) < stale && !gone) fs::remove_all(entry, gone);
    }
}

}  // namespace tankyard::arena
