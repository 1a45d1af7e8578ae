#pragma once

#include "core/referee/result.hpp"

namespace tankyard::arena {

/// Why a bot cannot go on. It becomes a Fault when it is charged to a round.
struct Failure {
    FaultCause cause;
    std::string detail;
};

inline Failure out_of_memory(uint64_t limit_bytes) {
    return {FaultCause::memory,
            "ran out of memory; --memory allows " + std::to_string(limit_bytes >> 20U) + " MiB"};
}

inline Failure malformed_reply() {
    return {FaultCause::protocol,
            "sent a malformed reply; it may be writing over memory that is not its own"};
}

}  // namespace tankyard::arena
