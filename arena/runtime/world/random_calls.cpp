// rand(), drand48() and std::random_device, with a state for each bot.
#include <random>
#include <utility>

#include "runtime/world/bot_world.hpp"

namespace tankyard::arena {
namespace {

/// The running bot's, or else one for the rest of the process.
BotWorld& generators() {
    static BotWorld hosts_own("", TankyardSetup{}, {HeapKind::system});
    return running_bot ? *running_bot : hosts_own;
}

}  // namespace

extern "C" {

long random() noexcept {
    int32_t value = 0;
    random_r(&generators().random, &value);
    return value;
}
int rand() noexcept {
    return static_cast<int>(random());
}
void srandom(unsigned seed) noexcept {
    srandom_r(seed, &generators().random);
}
void srand(unsigned seed) noexcept {
    srandom(seed);
}
char* initstate(unsigned seed, char* table, size_t size) noexcept {
    if (initstate_r(seed, table, size, &generators().random) != 0) return nullptr;
    return std::exchange(generators().random_table_in_use, table);
}
char* setstate(char* table) noexcept {
    if (setstate_r(table, &generators().random) != 0) return nullptr;
    return std::exchange(generators().random_table_in_use, table);
}

double erand48(unsigned short seed[3]) noexcept {
    double value = 0;
    erand48_r(seed, &generators().rand48, &value);
    return value;
}
long nrand48(unsigned short seed[3]) noexcept {
    long value = 0;
    nrand48_r(seed, &generators().rand48, &value);
    return value;
}
long jrand48(unsigned short seed[3]) noexcept {
    long value = 0;
    jrand48_r(seed, &generators().rand48, &value);
    return value;
}
double drand48() noexcept {
    return erand48(generators().rand48.__x);
}
long lrand48() noexcept {
    return nrand48(generators().rand48.__x);
}
long mrand48() noexcept {
    return jrand48(generators().rand48.__x);
}
void srand48(long seed) noexcept {
    srand48_r(seed, &generators().rand48);
}
unsigned short* seed48(unsigned short seed[3]) noexcept {
    seed48_r(seed, &generators().rand48);
    return generators().rand48.__old_x;
}
void lcong48(unsigned short parameters[7]) noexcept {
    lcong48_r(parameters, &generators().rand48);
}
}
}  // namespace tankyard::arena

std::random_device::result_type std::random_device::_M_getval() {
    using namespace tankyard::arena;
    static auto* const next = replaced<result_type(random_device*)>("_ZNSt13random_device9_M_getvalEv");
    return running_bot ? static_cast<result_type>(running_bot->entropy.bits()) : next(this);
}
