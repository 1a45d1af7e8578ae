// The JVMs that wait, stopped, for their robots' next battles. Any thread may call these.
#pragma once

#include "runtime/java/jvm.hpp"

namespace tankyard::arena {

/// Null if there is none.
std::unique_ptr<Jvm> take_spare_jvm(const RobotCode& code, const HostOptions& options);

/// Ends those that have waited longest, to stay within 8 JVMs and 512 MiB for each core.
void keep_spare_jvm(std::unique_ptr<Jvm> jvm);

}  // namespace tankyard::arena
