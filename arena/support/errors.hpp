#pragma once

#include <stdexcept>

namespace tankyard::arena {

/// Bad usage or input: exit status 2. The message names the cause and the cure. Any other exception is exit
/// status 1.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The caller's stop token ended the work before it had a result.
struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("stopped") {}
};

}  // namespace tankyard::arena
