// Stores battles from a thread of its own, a twentieth of a second's worth at a time, so that no worker waits
// for the disk.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tournament/store/battle_rows.hpp"

namespace tankyard::arena {

class BattleWriter {
public:
    /// Nothing else may use the database while this lives. The thread calls `store` for each battle, inside a
    /// transaction. `stop` is the tournament's.
    BattleWriter(Database& database, BattleVisitor store, std::stop_token stop);
    /// Stores what it can of the rest.
    ~BattleWriter();

    /// Throws what the thread has met, such as a full disk.
    void add(StoredBattle battle);
    /// Stores the rest, or throws.
    void finish();

private:
    void end_thread();
    void write_until_closed();
    void write(std::vector<StoredBattle> battles);

    Database& database_;
    BattleVisitor store_;
    std::stop_token stop_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<StoredBattle> waiting_;
    bool closed_ = false;
    std::exception_ptr failure_;
    std::thread thread_;
};

}  // namespace tankyard::arena
