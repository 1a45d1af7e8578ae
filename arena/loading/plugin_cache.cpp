#include "loading/plugin_cache.hpp"

#include <unistd.h>

#include <cstdlib>

#include "support/text.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"

namespace tankyard::arena {

namespace fs = std::filesystem;

namespace {

/// No printable text holds it.
constexpr char warning_separator = '\f';
constexpr size_t max_warnings_bytes = size_t{16} << 20U;

}  // namespace

WorkFolder::WorkFolder(const fs::path& parent) {
    std::string name = parent / "work-XXXXXX";
    if (!mkdtemp(name.data())) throw_errno("cannot make a folder in the cache of compiled bots");
    path_ = name;
}

WorkFolder::~WorkFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

PluginCache::PluginCache() {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    folder_ =
        (cache && *cache == '/' ? fs::path(cache) : fs::path(home ? home : "/") / ".cache") / "tankyard";
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    // It holds compiled copies of private entries, and whatever is found in it is run.
    fs::permissions(folder_, fs::perms::owner_all, ignored);
    if (access(folder_.c_str(), W_OK) != 0) {
        throw std::runtime_error("cannot keep compiled bots in " + in_quotes(folder_.string()) +
                                 "; set XDG_CACHE_HOME to a folder that you can write to");
    }
}

std::optional<Compiled> PluginCache::find(const std::string& key) const {
    const fs::path plugin = folder_ / (key + ".so");
    std::error_code missing;
    fs::last_write_time(plugin, fs::file_time_type::clock::now(), missing);
    if (missing) return std::nullopt;
    const fs::path warnings = folder_ / (key + ".warnings");
    fs::last_write_time(warnings, fs::file_time_type::clock::now(), missing);
    if (missing) return Compiled{plugin, {}};
    return Compiled{plugin, split(read_file(warnings, max_warnings_bytes), warning_separator)};
}

Compiled PluginCache::keep(Compiled compiled, const std::string& key) const {
    const auto stale = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, gone)) {
        if (entry.last_write_time(gone) < stale && !gone) fs::remove_all(entry, gone);
    }
    // First, so that whoever finds the plugin finds its warnings.
    if (!compiled.warnings.empty())
        write_file(folder_ / (key + ".warnings"), joined(compiled.warnings, {&warning_separator, 1}));
    const fs::path kept = folder_ / (key + ".so");
    fs::rename(compiled.plugin, kept);
    return {kept, std::move(compiled.warnings)};
}

std::optional<std::string> PluginCache::find_text(const std::string& key) const {
    constexpr size_t max_text_bytes = size_t{1} << 20U;
    const fs::path file = folder_ / (key + ".txt");
    return fs::exists(file) ? std::optional(read_file(file, max_text_bytes)) : std::nullopt;
}

void PluginCache::keep_text(const std::string& key, const std::string& text) const {
    write_file(folder_ / (key + ".txt"), text);
}

}  // namespace tankyard::arena
