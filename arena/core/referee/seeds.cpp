#include "core/referee/seeds.hpp"

#include "support/sha256.hpp"

namespace tankyard::arena {

std::array<uint64_t, 4> derive_state(uint64_t seed, std::string_view purpose, uint64_t first,
                                     uint64_t second) {
    std::string message;
    for (const uint64_t number : {seed, first, second}) {
        for (unsigned shift = 0; shift < 64; shift += 8) message += static_cast<char>(number >> shift);
    }
    return sha256(message.append(purpose));
}

Random derive_stream(uint64_t seed, std::string_view purpose, uint64_t first, uint64_t second) {
    const auto [a, b, c, d] = derive_state(seed, purpose, first, second);
    const uint64_t state[4] = {a, b, c, d};
    return Random(state);
}

uint64_t derive_seed(uint64_t seed, std::string_view purpose, uint64_t number) {
    return derive_state(seed, purpose, number).front() % made_seed_limit;
}

}  // namespace tankyard::arena
