#include "system/seed.hpp"

#include <fmt/format.h>

#include <random>

#include "support/numbers.hpp"
#include "system/log.hpp"

namespace tankyard::arena {

uint64_t fresh_seed() {
    std::random_device device;
    return std::uniform_int_distribution<uint64_t>(0, 999'999'999'999'999)(device);
}

std::string seed_text(uint64_t seed) {
    return seed < 1000 ? std::to_string(seed) : fmt::format("{}_{:03}", seed_text(seed / 1000), seed % 1000);
}

uint64_t parse_seed(std::string_view text, std::string_view what) {
    std::string digits(text);
    std::erase(digits, '_');
    const uint64_t seed = parse_unsigned(digits, 0, UINT64_MAX, what);
    if (seed > uint64_t{1} << 53U) {
        log_warning(fmt::format(
            "jq, JavaScript and spreadsheets may round the seed {}; one of up to 15 digits is safe", seed));
    }
    return seed;
}

}  // namespace tankyard::arena
