#include "loading/compiling/plugin_cache.hpp"

#include "support/text.hpp"
#include "system/files.hpp"

namespace tankyard::arena {

namespace fs = std::filesystem;

namespace {

/// No printable text holds it.
constexpr char warning_separator = '\f';
constexpr size_t max_warnings_bytes = size_t{16} << 20U;

}  // namespace

std::optional<Compiled> PluginCache::find(const std::string& key) const {
    const fs::path plugin = folder_ / (key + ".so");
    if (!use_cached(plugin)) return std::nullopt;
    const fs::path warnings = folder_ / (key + ".warnings");
    if (!use_cached(warnings)) return Compiled{plugin, {}};
    return Compiled{plugin, split(read_file(warnings, max_warnings_bytes), warning_separator)};
}

Compiled PluginCache::keep(Compiled compiled, const std::string& key) const {
    drop_stale_from_cache();
    // First, so that whoever finds the plugin finds its warnings.
    if (!compiled.warnings.empty())
        write_file(folder_ / (key + ".warnings"), joined(compiled.warnings, {&warning_separator, 1}));
    const fs::path kept = folder_ / (key + ".so");
    fs::rename(compiled.plugin, kept);
    return {kept, std::move(compiled.warnings)};
}

}  // namespace tankyard::arena
