#pragma once

#include <optional>
#include <string>

namespace tankyard::arena {

/// What this kernel lacks for the sandbox, if anything.
std::optional<std::string> missing_sandbox_support();

/// Throws the message that names --trusted.
[[noreturn]] void refuse_without_sandbox(const std::string& reason);

void require_sandbox_support();

}  // namespace tankyard::arena
