#pragma once

#include <algorithm>
#include <map>

#include "runtime/bot_program.hpp"

namespace tankyard::arena {

/// Decides how many battles a bot may have in one process, from how that has gone. It changes speed, never a
/// result.
class SharingPolicy {
public:
    /// At most `wanted`; 1 means a process for each battle.
    size_t slots_for(const BotProgram& program, size_t wanted) const {
        const auto found = records_.find(key_of(program));
        if (found == records_.end()) return wanted;
        const Record& record = found->second;
        // A failure wastes about as much time as sharing saves in a few battles.
        if (record.failures > 2 + record.clean_battles / 4) return 1;
        return std::min(wanted, record.most_slots);
    }

    /// A shared process failed, perhaps through one battle's fault.
    void add_failure(const BotProgram& program) { ++records_[key_of(program)].failures; }

    /// One with this many slots failed for being shared, as when its battles' memory or time added up to more
    /// than one may have.
    void add_overload(const BotProgram& program, size_t slots) {
        size_t& most_slots = records_[key_of(program)].most_slots;
        most_slots = std::clamp<size_t>(slots / 2, 1, most_slots);
    }

    /// The bot got through a battle with no fault, shared or not.
    void add_clean_battle(const BotProgram& program) { ++records_[key_of(program)].clean_battles; }

private:
    struct Record {
        size_t failures = 0;
        size_t most_slots = SIZE_MAX;
        size_t clean_battles = 0;
    };

    /// The name tells one bot's parameters apart.
    static std::string key_of(const BotProgram& program) { return program.code->hash() + program.name; }

    std::map<std::string, Record> records_;
};

}  // namespace tankyard::arena
