#pragma once

#include <filesystem>

#include "core/protocol/record_buffer.hpp"
#include "runtime/bot_host.hpp"
#include "runtime/native/loaded_bot.hpp"
#include "runtime/native/plugin_image.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

/// Calls a private copy of a plugin in this process.
class LocalHost final : public BotHost {
public:
    LocalHost(const PluginImage& plugin, const WorldOptions& world);
    LocalHost(const LocalHost&) = delete;
    LocalHost& operator=(const LocalHost&) = delete;
    ~LocalHost() override;

    void* begin_call(Call call, size_t slot, size_t most_bytes) override;
    void end_call(size_t /*packet_bytes*/) override {}
    std::optional<Reply> take_reply() override;
    void add_destroy(size_t slot) override;

private:
    void load(TankyardOutbox& outbox);

    Descriptor copy_;
    std::string name_;
    WorldOptions world_;
    RecordBuffer input_;
    TankyardOutbox empty_outbox_;
    const void* packet_ = nullptr;
    std::optional<LoadedBot> bot_;
};

}  // namespace tankyard::arena
