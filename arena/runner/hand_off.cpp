// A Batch's calls to its bots: sending them, waiting, and charging for the time.
#include <fmt/format.h>

#include <algorithm>

#include "runner/batch.hpp"
#include "support/errors.hpp"

namespace tankyard::arena {
namespace {

/// Reading a CPU clock costs several turns' work, so it is read this often and no more.
constexpr std::chrono::milliseconds metering_interval(5);
constexpr double metering_seconds = std::chrono::duration<double>(metering_interval).count();

std::string describe_allowance(const Limits& limits) {
    return fmt::format("{:g} s a round plus {:g} ms a turn", limits.round_seconds,
                       limits.turn_seconds * 1000);
}

}  // namespace

void Batch::hand_off() {
    if (stop_.stop_requested()) throw Stopped();
    size_t advancing = 0;
    for (Game& game : games_) {
        if (game.must_restart) restart(game);
        if (advancing++ >= pace_) continue;
        game.handed_off = true;
        for (const size_t seat : game.match.due()) post_call(game.guests[seat]);
    }
    hosts_.remove_if([](const Host& host) { return host.guest_count == 0; });
    // The one that is awaited first is woken last, so on one core the whole wait is a single sleep.
    for (auto host = hosts_.rbegin(); host != hosts_.rend(); ++host) {
        if (host->called.empty()) continue;
        for (const size_t slot : host->vacated_slots) host->process.add_destroy(slot);
        host->process.send();
        ++host->hand_offs_since_metering;
    }

    for (Host& host : hosts_) {
        if (!host.called.empty()) collect(host);
    }
    const Clock::time_point now = Clock::now();
    if (const cpu_set_t* cores = core_sharing_.after_hand_off(now)) {
        for (const Host& host : hosts_) host.process.child().move_to(*cores);
    }
    if (now >= next_pacing_) {
        next_pacing_ = now + 2 * metering_interval;
        adjust_pace();
    }
}

void Batch::post_call(Guest& guest) {
    const Match& match = guest.game->match;
    if (!guest.host) lodge(guest);
    const auto operation = match.is_loading() ? channel::Operation::create : channel::Operation::turn;
    void* packet = guest.host->process.begin_call(operation, guest.slot, match.most_input_bytes(guest.seat));
    if (!packet) {
        fail(*guest.host, {FaultCause::memory, "its set-up is larger than 48 MiB"});
        return;
    }
    guest.host->process.end_call(match.write_input(guest.seat, packet));
    guest.host->called.push_back(&guest);
    guest.called_since_metering = true;
    ++guest.usage.calls;
    if (std::exchange(guest.budget_period, match.budget_period()) != match.budget_period()) {
        guest.cpu_seconds = guest.idle_seconds = 0;
    }
}

void Batch::collect(Host& host) {
    std::optional<Failure> failure = await(host);
    const bool settling = !host.is_shared() && host.called.front()->game->match.ends_period();
    if (!failure && (settling || Clock::now() >= host.next_metering)) failure = meter(host);
    if (failure) {
        fail(host, *failure);
        return;
    }
    take_replies(host);
    host.called.clear();
    host.free_slots.insert(host.free_slots.end(), host.vacated_slots.begin(), host.vacated_slots.end());
    host.vacated_slots.clear();
}

std::optional<Failure> Batch::await(Host& host) {
    while (!host.process.has_replied()) {
        const Clock::time_point start = Clock::now();
        const BotProcess::State state = host.process.wait(metering_seconds);
        if (state == BotProcess::State::replied) break;
        // Nobody is told why a shared process ended, so spare the search for symbols.
        if (state == BotProcess::State::ended)
            return host.is_shared() ? malformed_reply() : host.process.failure();
        if (stop_.stop_requested()) throw Stopped();
        // Only time that the bot chose to spend idle counts: not a wait for a core, nor the arena's own
        // pauses.
        const double waited =
            std::min(std::chrono::duration<double>(Clock::now() - start).count(), 2 * metering_seconds);
        for (Host& other : hosts_) {
            const BotProcess& process = other.process;
            // Asked twice, as one that replies in between goes to sleep with a right to.
            if (!process.has_replied() && process.child().is_idle() && !process.has_replied())
                other.idle_since_metering += waited;
        }
        if (auto failure = meter(host)) return failure;
    }
    return std::nullopt;
}

std::optional<Failure> Batch::meter(Host& host) {
    host.next_metering = Clock::now() + metering_interval;
    const double idle_seconds = std::exchange(host.idle_since_metering, 0);
    const double used = std::max(0.0, host.process.child().cpu_seconds() - host.metered_cpu_seconds);
    host.metered_cpu_seconds += used;
    const auto hand_offs =
        static_cast<double>(std::max<size_t>(1, std::exchange(host.hand_offs_since_metering, 0)));
    if (host.is_shared()) slowest_hand_off_ = std::max(slowest_hand_off_, used / hand_offs);

    for (Guest* guest : host.called) guest->called_since_metering = true;
    for (Guest* guest : host.guests) {
        if (!guest || !std::exchange(guest->called_since_metering, false)) continue;
        const Match& match = guest->game->match;
        if (!match.is_loading()) guest->usage.cpu_seconds += used;
        guest->cpu_seconds += used;
        guest->idle_seconds += idle_seconds;
        if (guest->cpu_seconds > match.allowed_seconds()) {
            return Failure{FaultCause::time, "used more CPU time than " +
                                                 describe_allowance(options_.limits) +
                                                 "; is there an endless loop?"};
        }
        if (guest->idle_seconds > match.allowed_seconds()) {
            return Failure{FaultCause::blocked,
                           "slept or was blocked for more than " + describe_allowance(options_.limits)};
        }
    }
    if (host.is_shared()) return std::nullopt;
    Guest& guest = *host.guests.front();
    guest.game->match.accept_printed(guest.seat, host.process.take_raw_output());
    guest.usage.peak_memory_bytes =
        std::max(guest.usage.peak_memory_bytes, host.process.child().memory_bytes("VmHWM"));
    return std::nullopt;
}

void Batch::take_replies(Host& host) {
    for (Guest* guest : host.called) {
        std::optional<BotProcess::Reply> reply = host.process.take_reply();
        const std::optional<Failure> failure =
            reply ? guest->game->match.accept(guest->seat, reply->orders, reply->output) : malformed_reply();
        if (failure) {
            host.called.clear();
            fail(host, *failure);
            return;
        }
    }
}

void Batch::fail(Host& host, const Failure& failure) {
    const bool reply_unread = !host.called.empty();
    host.called.clear();
    if (host.is_shared()) {
        stop_sharing(host);
        return;
    }
    Guest& guest = *host.guests.front();
    Match& match = guest.game->match;
    // What it printed just before it failed is what its author most wants to see.
    if (const auto reply = reply_unread ? host.process.take_reply() : std::nullopt)
        match.accept_last_output(guest.seat, reply->output);
    match.accept_printed(guest.seat, host.process.take_raw_output());
    match.fail(guest.seat, failure);
    vacate(guest);
}

void Batch::adjust_pace() {
    const double target = std::max(options_.limits.turn_seconds / 4, 2e-4);
    const double slowest = std::exchange(slowest_hand_off_, 0);
    if (slowest > target) {
        pace_ = std::max<size_t>(1, std::min(pace_, games_.size()) * 3 / 4);
    } else if (slowest < target / 2 && pace_ <= games_.size()) {
        pace_ += 1 + pace_ / 4;
    }
}

}  // namespace tankyard::arena
