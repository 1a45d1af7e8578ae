#pragma once

#include "python/server/matchmaker.hpp"

namespace tankyard::arena::python {

/// Answers the exchange's requests until `stop`. Each of `options.jobs` threads has a fixed share of the
/// environments, with hosts of its own for their opponents.
void serve(const Exchange& exchange, const Matchmaker& matchmaker, const PlayOptions& options,
           const std::stop_token& stop);

}  // namespace tankyard::arena::python
