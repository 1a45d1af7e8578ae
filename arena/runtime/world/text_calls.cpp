// strtok() and the locale, whose state is the whole process's.
#include <unistd.h>

#include <clocale>
#include <cstring>
#include <locale>

#include "runtime/world/bot_world.hpp"

namespace tankyard::arena {
namespace {

void end_if_shared() {
    if (running_bot && bots_share_the_process) _exit(1);
}

}  // namespace

extern "C" {

char* strtok(char* text, const char* separators) noexcept {
    thread_local char* hosts_own = nullptr;
    return strtok_r(text, separators, running_bot ? &running_bot->next_token : &hosts_own);
}

char* setlocale(int category, const char* name) noexcept {
    static auto* const next = replaced<char*(int, const char*)>("setlocale");
    char* const chosen = next(category, name);
    if (name && chosen && std::strcmp(chosen, "C") != 0) end_if_shared();
    return chosen;
}
}
}  // namespace tankyard::arena

std::locale std::locale::global(const locale& chosen) {
    using namespace tankyard::arena;
    static auto* const next = replaced<locale(const locale&)>("_ZNSt6locale6globalERKS_");
    if (chosen != classic()) end_if_shared();
    return next(chosen);
}
