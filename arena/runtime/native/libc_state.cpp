#include "runtime/native/libc_state.hpp"

#include <cstring>
#include <utility>

namespace tankyard::arena {
namespace {

thread_local LibcState* running_bot = nullptr;

LibcState& libc_state() {
    static LibcState hosts_own;
    return running_bot ? *running_bot : hosts_own;
}

}  // namespace

LibcState::LibcState() {
    initstate_r(1, random_table, sizeof random_table, &random);
    fegetmode(&host_float_mode);
}

LibcScope::LibcScope(LibcState& state, TankyardOutbox* log) : state_(state) {
    state.output.begin(log);
    running_bot = &state;
    if (state.float_mode) fesetmode(&*state.float_mode);
}

LibcScope::~LibcScope() {
    femode_t mode{};
    fegetmode(&mode);
    state_.float_mode.reset();
    if (std::memcmp(&mode, &state_.host_float_mode, sizeof mode) != 0) {
        state_.float_mode = mode;
        fesetmode(&state_.host_float_mode);
        // A mode may also hold the exception flags, which stay as they are.
        fegetmode(&state_.host_float_mode);
    }
    state_.output.end();
    running_bot = nullptr;
}

}  // namespace tankyard::arena

// The dynamic linker prefers a program's definitions to the C library's, for plugins too.
extern "C" {

using tankyard::arena::libc_state;

long random() noexcept {
    int32_t value = 0;
    random_r(&libc_state().random, &value);
    return value;
}
int rand() noexcept {
    return static_cast<int>(random());
}
void srandom(unsigned seed) noexcept {
    srandom_r(seed, &libc_state().random);
}
void srand(unsigned seed) noexcept {
    srandom(seed);
}
char* initstate(unsigned seed, char* table, size_t size) noexcept {
    if (initstate_r(seed, table, size, &libc_state().random) != 0) return nullptr;
    return std::exchange(libc_state().random_table_in_use, table);
}
char* setstate(char* table) noexcept {
    if (setstate_r(table, &libc_state().random) != 0) return nullptr;
    return std::exchange(libc_state().random_table_in_use, table);
}

double erand48(unsigned short seed[3]) noexcept {
    double value = 0;
    erand48_r(seed, &libc_state().rand48, &value);
    return value;
}
long nrand48(unsigned short seed[3]) noexcept {
    long value = 0;
    nrand48_r(seed, &libc_state().rand48, &value);
    return value;
}
long jrand48(unsigned short seed[3]) noexcept {
    long value = 0;
    jrand48_r(seed, &libc_state().rand48, &value);
    return value;
}
double drand48() noexcept {
    return erand48(libc_state().rand48.__x);
}
long lrand48() noexcept {
    return nrand48(libc_state().rand48.__x);
}
long mrand48() noexcept {
    return jrand48(libc_state().rand48.__x);
}
void srand48(long seed) noexcept {
    srand48_r(seed, &libc_state().rand48);
}
unsigned short* seed48(unsigned short seed[3]) noexcept {
    seed48_r(seed, &libc_state().rand48);
    return libc_state().rand48.__old_x;
}
void lcong48(unsigned short parameters[7]) noexcept {
    lcong48_r(parameters, &libc_state().rand48);
}
}
