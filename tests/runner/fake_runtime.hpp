// A runtime with no processes and a clock that only its bots move, for testing the runner.
#pragma once

#include <cstring>
#include <deque>
#include <functional>

#include "core/protocol/record_buffer.hpp"
#include "runner/driver/host_pool.hpp"

namespace tankyard::arena {

inline TimePoint fake_time;

inline TimePoint read_fake_clock() {
    return fake_time;
}

/// What a fake bot knows when it is called for a turn.
struct FakeCall {
    /// By how much its field is wider than 800, which tells a test's battles apart.
    int battle;
    int round;
    int turn;
    size_t slots;
};

/// What it does before it replies.
struct FakeAct {
    enum Ending { none, crash, killed, exception };
    double cpu_seconds = 0;
    double sleep_seconds = 0;
    Ending ending = none;
};

class FakeCode : public BotCode {
public:
    std::function<FakeAct(const FakeCall&)> act = [](const FakeCall&) { return FakeAct{}; };
    /// A host with more slots than this may have passed the memory limit.
    size_t slots_within_memory = SIZE_MAX;

    /// The slots of each host that was started.
    mutable std::vector<size_t> hosts;
    mutable size_t hand_offs = 0;
    mutable size_t calls = 0;
    mutable size_t most_calls_at_once = 0;
    mutable bool met_a_seed_twice = false;

    std::string_view kind() const override { return "fake"; }
    std::string stored_bytes() const override { return hash_; }
    const std::string& hash() const override { return hash_; }
    size_t max_slots() const override { return 1000; }
    std::unique_ptr<BotHost> start(const BotProgram& program, const HostOptions& options) const override;

private:
    std::string hash_ = "fake";
};

/// Its bots spin and fire until they have no energy left.
class FakeHost : public RemoteHost {
public:
    FakeHost(const FakeCode& code, size_t slots) : code_(code), bots_(slots) {}

    void* begin_call(Call call, size_t slot, size_t most_bytes) override {
        return requests_.emplace_back(Request{call, slot, {}}).packet.room(most_bytes).bytes;
    }
    void end_call(size_t /*packet_bytes*/) override {}
    void add_destroy(size_t slot) override { bots_[slot].reset(); }
    void send() override {
        ++code_.hand_offs;
        code_.most_calls_at_once = std::max(code_.most_calls_at_once, requests_.size());
    }

    State wait(double seconds) override {
        while (!requests_.empty()) {
            if (!act_) act_ = begin(requests_.front());
            cpu_seconds_ += spend(act_->cpu_seconds, seconds);
            spend(act_->sleep_seconds, seconds);
            if (act_->cpu_seconds > 0 || act_->sleep_seconds > 0) return State::working;
            if (act_->ending == FakeAct::crash || act_->ending == FakeAct::killed) return State::ended;
            throws_.push_back(act_->ending == FakeAct::exception);
            act_.reset();
            requests_.pop_front();
        }
        return State::replied;
    }

    std::optional<Reply> take_reply() override {
        if (throws_.empty()) return std::nullopt;
        TankyardOutbox outbox = output_.room(64);
        if (throws_.front()) tankyard_add_text(&outbox, TANKYARD_OUTPUT_ERROR, "thrown", 6);
        throws_.pop_front();
        TankyardOrders orders{};
        orders.given = TANKYARD_ORDER_FIRE | TANKYARD_ORDER_GUN_TURN;
        orders.fire_power = orders.gun_turn = 3;
        return Reply{orders, {outbox.bytes, outbox.used}};
    }

    std::string take_raw_output() override { return ""; }
    std::optional<std::string> outside_cause() override {
        return act_->ending == FakeAct::killed ? std::optional<std::string>("was killed") : std::nullopt;
    }
    Failure failure() override { return {FaultCause::crash, "crashed"}; }
    std::optional<size_t> busy_slot() const override { return busy_slot_; }
    double cpu_seconds() const override { return cpu_seconds_; }
    bool is_idle() const override { return act_ && act_->cpu_seconds == 0; }
    uint64_t peak_memory_bytes() const override { return 1; }
    bool may_have_passed_memory_limit() const override { return bots_.size() > code_.slots_within_memory; }

private:
    struct Request {
        Call call;
        size_t slot;
        RecordBuffer packet;
    };

    static double spend(double& wanted, double& available) {
        const double seconds = std::min(wanted, available);
        wanted -= seconds;
        available -= seconds;
        fake_time += std::chrono::duration_cast<TimePoint::duration>(std::chrono::duration<double>(seconds));
        return seconds;
    }

    FakeAct begin(const Request& request) {
        ++code_.calls;
        busy_slot_ = request.slot;
        const void* packet = request.packet.records().bytes();
        if (request.call == Call::turn) {
            const auto& seen = *static_cast<const TankyardObservation*>(packet);
            return code_.act({static_cast<int>(bots_.at(request.slot).value().field_width) - 800, seen.round,
                              seen.turn, bots_.size()});
        }
        const auto& setup = *static_cast<const TankyardSetup*>(packet);
        for (const auto& other : bots_) {
            if (other && other->random_state[0] == setup.random_state[0]) code_.met_a_seed_twice = true;
        }
        bots_[request.slot] = setup;
        return {};
    }

    const FakeCode& code_;
    std::vector<std::optional<TankyardSetup>> bots_;
    std::deque<Request> requests_;
    std::optional<FakeAct> act_;
    /// For each reply that is yet to be taken.
    std::deque<bool> throws_;
    RecordBuffer output_;
    size_t busy_slot_ = 0;
    double cpu_seconds_ = 0;
};

inline std::unique_ptr<BotHost> FakeCode::start(const BotProgram& /*program*/,
                                                const HostOptions& options) const {
    hosts.push_back(options.slots);
    return std::make_unique<FakeHost>(*this, options.slots);
}

}  // namespace tankyard::arena
