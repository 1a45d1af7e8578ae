#include "runner/trusted/resident_bot.hpp"

#include <map>
#include <mutex>

namespace tankyard::arena {
namespace {

constexpr size_t most_idle_copies = 64;
constexpr size_t most_idle_copy_bytes = size_t{1} << 20U;

/// By the plugin's bytes.
std::multimap<std::string, ResidentBot::Copy> idle_copies;
std::mutex idle_copies_mutex;

ResidentBot::Copy copy_of(const PluginImage& plugin) {
    const std::scoped_lock lock(idle_copies_mutex);
    auto idle = idle_copies.extract(plugin.bytes());
    if (!idle) return {sealed_file(plugin.stored_bytes())};
    idle.mapped().code->reset();
    return std::move(idle.mapped());
}

/// The globals of the copy `loaded` are no longer fresh, so it is another that stays.
void keep_a_spare(const PluginImage& plugin, const std::string& loaded) try {
    const std::scoped_lock lock(idle_copies_mutex);
    if (idle_copies.size() >= most_idle_copies || plugin.bytes().size() > most_idle_copy_bytes) return;
    ResidentBot::Copy spare{sealed_file(plugin.stored_bytes())};
    spare.code = SharedCode::load(loaded, name_of_open_file(spare.file.get()));
    if (spare.code) idle_copies.emplace(plugin.bytes(), std::move(spare));
} catch (const std::exception&) {
    // It only saves time. If the machine is short of something, the next load says so.
    return;
}

}  // namespace

ResidentBot::ResidentBot(const PluginImage& plugin, const TankyardSetup& setup, TankyardOutbox& outbox)
    : plugin_(plugin), copy_(copy_of(plugin)), bot_(name_of_open_file(copy_.file.get()), setup, outbox) {}

ResidentBot::~ResidentBot() {
    if (!copy_.code) keep_a_spare(plugin_, name_of_open_file(copy_.file.get()));
    const bool is_unloaded = bot_.unload();
    if (copy_.code) {
        const std::scoped_lock lock(idle_copies_mutex);
        idle_copies.emplace(plugin_.bytes(), std::move(copy_));
    } else if (!is_unloaded) {
        // The loader knows a copy by its descriptor's number, so that stays open if the copy stays loaded.
        copy_.file.release();
    }
}

}  // namespace tankyard::arena
