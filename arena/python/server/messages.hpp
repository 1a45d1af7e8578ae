// What does not fit in the arrays goes to Python as lines of JSON, on standard output.
#pragma once

#include "core/referee/result.hpp"
#include "python/exchange/exchange.hpp"

namespace tankyard::arena::python {

void send_fault(Header& header, size_t battle, const Fault& fault);

/// The request failed, and the server goes on.
void send_error(Header& header, const std::exception& error);

}  // namespace tankyard::arena::python
