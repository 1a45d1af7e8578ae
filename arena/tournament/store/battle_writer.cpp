#include "tournament/store/battle_writer.hpp"

#include <algorithm>
#include <utility>

namespace tankyard::arena {
namespace {

constexpr std::chrono::milliseconds commit_interval(50);
/// Without a write-ahead log each commit waits for the disk, which may be a server's that many shards share.
constexpr std::chrono::milliseconds longest_unshared_interval(2000);
constexpr size_t most_waiting = 2000;

}  // namespace

BattleWriter::BattleWriter(Database& database, BattleVisitor store, std::stop_token stop)
    : database_(database),
      store_(std::move(store)),
      stop_(std::move(stop)),
      thread_([this] { write_until_closed(); }) {}

BattleWriter::~BattleWriter() {
    end_thread();
}

void BattleWriter::add(StoredBattle battle) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return failure_ || waiting_.size() < most_waiting; });
    if (failure_) std::rethrow_exception(failure_);
    waiting_.push_back(std::move(battle));
    if (waiting_.size() == most_waiting) changed_.notify_all();
}

void BattleWriter::finish() {
    end_thread();
    if (failure_) std::rethrow_exception(failure_);
}

void BattleWriter::end_thread() {
    {
        const std::lock_guard lock(mutex_);
        closed_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void BattleWriter::write_until_closed() {
    try {
        std::chrono::milliseconds interval = commit_interval;
        for (bool closed = false; !closed;) {
            std::unique_lock lock(mutex_);
            changed_.wait_for(lock, interval, [this] { return closed_ || waiting_.size() >= most_waiting; });
            closed = closed_;
            std::vector<StoredBattle> battles = std::exchange(waiting_, {});
            lock.unlock();
            changed_.notify_all();
            if (!database_.is_shared() && !battles.empty())
                interval = std::min(2 * interval, longest_unshared_interval);
            write(std::move(battles));
        }
    } catch (...) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
        changed_.notify_all();
    }
}

void BattleWriter::write(std::vector<StoredBattle> battles) {
    // A shutdown or a batch system signals every process, and a bot's may die before the arena hears of it.
    // That fault is not the bot's, so the battle is left to be played again.
    const auto faulted = [](const StoredBattle& battle) { return has_faults(battle.result); };
    if (std::ranges::any_of(battles, faulted)) {
        std::this_thread::sleep_for(commit_interval);
        if (stop_.stop_requested()) std::erase_if(battles, faulted);
    }
    if (battles.empty()) return;
    database_.transact([&] {
        for (const StoredBattle& battle : battles) store_(battle);
    });
}

}  // namespace tankyard::arena
