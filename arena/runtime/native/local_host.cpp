#include "runtime/native/local_host.hpp"

#include <atomic>

#include "system/cache_folder.hpp"
#include "system/child.hpp"
#include "system/files.hpp"

namespace tankyard::arena {

LocalHost::LocalHost(const PluginImage& plugin, const WorldOptions& world) : world_(world) {
    thread_local RecordBuffer output;
    empty_outbox_ = output.room(outbox_bytes);
    allow_many_descriptors();
    capture_printing();
    if (!world.is_profiled) {
        copy_ = sealed_file(plugin.stored_bytes());
        name_ = name_of_open_file(copy_.get());
        return;
    }
    static std::atomic<int> copies = 0;
    name_ = cache_folder() / (plugin.hash() + "-profiled-" + std::to_string(++copies) + ".so");
    // Another arena may be running the file that is there.
    std::filesystem::remove(name_);
    write_file(name_, plugin.stored_bytes());
}

LocalHost::~LocalHost() {
    if (bot_) bot_->abandon();
    add_destroy(0);
}

void* LocalHost::begin_call(Call /*call*/, size_t /*slot*/, size_t most_bytes) {
    void* const packet = input_.room(most_bytes).bytes;
    packet_ = packet;
    return packet;
}

[[gnu::flatten]] std::optional<BotHost::Reply> LocalHost::take_reply() {
    TankyardOutbox outbox = empty_outbox_;
    std::optional<Reply> reply(std::in_place);
    if (bot_) {
        bot_->turn(*static_cast<const TankyardObservation*>(packet_), reply->orders, outbox);
    } else {
        load(outbox);
    }
    reply->output = {empty_outbox_.bytes, outbox.used};
    return reply;
}

[[gnu::noinline]] void LocalHost::load(TankyardOutbox& outbox) {
    bot_.emplace(name_, *static_cast<const TankyardSetup*>(packet_), world_, outbox);
}

void LocalHost::add_destroy(size_t /*slot*/) {
    // The loader knows a copy by its descriptor's number, so that stays open if the copy stays loaded.
    if (bot_ && !bot_->unload()) copy_.release();
    bot_.reset();
}

}  // namespace tankyard::arena
