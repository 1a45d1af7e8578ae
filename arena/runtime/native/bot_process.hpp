#pragma once

#include "runtime/bot_host.hpp"
#include "runtime/native/channel.hpp"
#include "runtime/native/plugin_image.hpp"
#include "runtime/scheduling/host_scheduling.hpp"
#include "system/child.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

/// The arena's end of a tankyard-sandbox process that hosts one plugin, with a copy of it for each slot.
class BotProcess final : public RemoteHost {
public:
    /// `plugin` must outlive it.
    BotProcess(const PluginImage& plugin, const std::filesystem::path& data_folder,
               const HostOptions& options);

    void* begin_call(Call call, size_t slot, size_t most_bytes) override;
    void end_call(size_t packet_bytes) override { request_bytes_ += packet_bytes; }
    void add_destroy(size_t slot) override { add_request(channel::Operation::destroy, slot); }
    void send() override;
    State wait(double seconds) override;
    std::optional<Reply> take_reply() override;
    std::string take_raw_output() override;

    std::optional<std::string> outside_cause() override;
    Failure failure() override;
    std::string place_of(FaultCause cause) override;
    std::optional<size_t> busy_slot() const override { return control().busy_slot.load(); }

    double cpu_seconds() const override { return child_->cpu_seconds(); }
    /// Asks twice, since a process that replies in between goes to sleep with a right to.
    bool is_idle() const override { return !has_replied() && child_->is_idle() && !has_replied(); }
    uint64_t peak_memory_bytes() const override { return child_->memory_bytes("VmHWM"); }
    /// A process with several slots has twice the limit.
    bool may_have_passed_memory_limit() const override;
    bool is_worn_out() const override { return control().worn_out != 0; }

private:
    channel::Control& control() const { return *reinterpret_cast<channel::Control*>(shared_->bytes()); }
    bool has_replied() const { return control().replies.count() == hand_off_; }
    void await_ready();
    std::byte* add_request(channel::Operation operation, size_t slot);

    const PluginImage& plugin_;
    HostOptions options_;
    HostScheduling scheduling_;
    std::optional<SharedMapping> shared_;
    Descriptor raw_output_;
    std::optional<Child> child_;
    uint32_t hand_off_ = channel::ready;
    uint32_t call_count_ = 0;
    size_t request_bytes_ = 0;
    size_t reply_offset_ = channel::replies_offset;
    std::vector<uint64_t> output_;
};

/// For a process whose bots can read the machine's time zone, so that localtime() is as in the sandbox.
inline constexpr const char* bots_time_zone = "TZ=UTC0";

/// MachineError if an inherited limit would give a plugin less memory than `limits` promise.
void require_room_for_a_bot(const Limits& limits);

}  // namespace tankyard::arena
