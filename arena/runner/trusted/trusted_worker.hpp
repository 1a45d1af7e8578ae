#pragma once

#include "runner/trusted/wire.hpp"
#include "system/child.hpp"
#include "system/descriptor.hpp"

namespace tankyard::arena {

/// The arena's end of a process that plays battles with the bots loaded into it.
class TrustedWorker {
public:
    TrustedWorker();

    /// Nothing if the worker died or stopped, or if all its bots together ran past one bot's time. It cannot
    /// tell who was to blame, and is of no more use. Throws Stopped.
    std::optional<Outcome> play(const wire::Assignment& assignment, const std::stop_token& stop);

    /// Whether what bots have leaked in it calls for a new one.
    bool is_worn_out() const;

private:
    bool await_answer(const std::stop_token& stop);

    Descriptor socket_;
    std::optional<SharedMapping> progress_;
    std::optional<Child> child_;
    size_t bots_loaded_ = 0;
};

}  // namespace tankyard::arena
