// Ctrl-Z. The arena's children are in process groups of their own, so the terminal's signal does not reach
// them.
#pragma once

#include <sys/types.h>

#include <cstddef>

namespace tankyard::arena {

/// From now on, SIGTSTP stops the registered children with this process, and they go on when it does.
void stop_children_with_arena();

/// Whether that is under way.
bool is_arena_stopping();

/// Registers a child for as long as it lives.
class StopsWithArena {
public:
    StopsWithArena(pid_t child, int stop_signal);
    StopsWithArena(const StopsWithArena&) = delete;
    StopsWithArena& operator=(const StopsWithArena&) = delete;
    ~StopsWithArena();

private:
    size_t index_ = 0;
};

}  // namespace tankyard::arena
