#pragma once

#include <chrono>
#include <list>
#include <unordered_set>

#include "runner/core_sharing.hpp"
#include "runner/match.hpp"
#include "runtime/native/bot_process.hpp"

namespace tankyard::arena {

/// What one seat's processes used in a battle.
struct Usage {
    double cpu_seconds = 0;
    uint64_t calls = 0;
    uint64_t peak_memory_bytes = 0;
};

/// Battles that advance side by side with their bots in other processes, so that a bot's process is woken
/// once for a turn of all its battles.
///
/// Sharing a process is a bet that nothing will go wrong. When anything does, or might have, nobody is
/// blamed: that process's battles start again, and the bot gets a process to itself in each from then on.
/// Only there is a fault charged, so no result depends on the sharing.
class Batch {
public:
    struct Finished {
        BattleJob job;
        Outcome outcome;
        /// By seat. Exact only for bots that shared no process.
        std::vector<Usage> usage;
    };

    /// `options` must outlive it.
    Batch(const PlayOptions& options, std::stop_token stop) : options_(options), stop_(std::move(stop)) {}

    bool empty() const { return games_.empty(); }
    bool has_room() const;
    /// Whether the job could join now without costing more than it gains. Always true when empty.
    bool would_take(const BattleJob& job) const;

    /// A battle with an observer must not be started again, so use one only when `options.batch` is 1.
    Match& add(BattleJob job, BattleObserver* observer = nullptr);

    /// Makes the calls that are due. Throws Stopped.
    void hand_off();

    /// Steps the battles that were just handed off, and gives those that have ended.
    std::vector<Finished> advance();

private:
    using Clock = std::chrono::steady_clock;
    struct Game;
    struct Host;

    /// A seat's bot, where it is running.
    struct Guest {
        Game* game = nullptr;
        size_t seat = 0;
        Host* host = nullptr;
        size_t slot = 0;
        bool called_since_metering = false;
        uint64_t budget_period = 0;
        double cpu_seconds = 0;
        double idle_seconds = 0;
        Usage usage{};
    };

    struct Game {
        Match match;
        std::vector<Guest> guests{};
        bool handed_off = false;
        bool must_restart = false;
    };

    struct Host {
        Host(EntrantPtr entrant, const BotProgram& program, size_t slots, const PlayOptions& options);

        bool is_shared() const { return guests.size() > 1; }
        bool takes_guests() const;
        bool has_place_for(uint64_t seed) const;

        /// Keeps `program` alive.
        EntrantPtr entrant;
        const BotProgram* program;
        BotProcess process;
        /// By slot; null where there is none.
        std::vector<Guest*> guests;
        size_t guest_count = 0;
        size_t guests_ever = 0;
        std::vector<size_t> free_slots;
        /// Slots whose bots the next hand-off destroys. They are free after it.
        std::vector<size_t> vacated_slots;
        std::vector<Guest*> called;
        double metered_cpu_seconds;
        size_t hand_offs_since_metering = 0;
        double idle_since_metering = 0;
        Clock::time_point next_metering;
    };

    // batch.cpp: who runs where.
    size_t slots_for(const BotProgram& program) const;
    void lodge(Guest& guest);
    static void vacate(Guest& guest);
    void restart(Game& game);
    Finished finish(Game& game);
    void stop_sharing(Host& host);

    // hand_off.cpp: calls, replies and time.
    void post_call(Guest& guest);
    void collect(Host& host);
    void take_replies(Host& host);
    std::optional<Failure> await(Host& host);
    std::optional<Failure> meter(Host& host);
    void fail(Host& host, const Failure& failure);
    void adjust_pace();

    const PlayOptions& options_;
    std::stop_token stop_;
    CoreSharing core_sharing_;
    std::list<Game> games_;
    std::list<Host> hosts_;
    /// Plugins that have lost the right to share a process, by hash and name.
    std::unordered_set<std::string> loners_;
    size_t tank_count_ = 0;
    /// How many of the oldest games advance. Each is charged for all that its hosts do, so slow bots need
    /// fewer.
    size_t pace_ = SIZE_MAX;
    double slowest_hand_off_ = 0;
    Clock::time_point next_pacing_;
};

}  // namespace tankyard::arena
