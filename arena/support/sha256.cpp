#include "support/sha256.hpp"

#include <bit>

namespace tankyard::arena {
namespace {

using DigestState = std::array<uint32_t, 8>;
constexpr size_t block_bytes = 64;

// The fractions of the square roots of the first 8 primes, and of the cube roots of the first 64.
constexpr DigestState initial_state{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                    0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
constexpr std::array<uint32_t, 64> round_constants{
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

void absorb_block(DigestState& state, const char* block) {
    using std::rotr;
    std::array<uint32_t, 64> words{};
    for (size_t i = 0; i < block_bytes; ++i)
        words[i / 4] = words[i / 4] << 8U | static_cast<unsigned char>(block[i]);
    for (size_t i = 16; i < words.size(); ++i) {
        const uint32_t early = words[i - 15];
        const uint32_t late = words[i - 2];
        words[i] = words[i - 16] + (rotr(early, 7) ^ rotr(early, 18) ^ (early >> 3U)) + words[i - 7] +
                   (rotr(late, 17) ^ rotr(late, 19) ^ (late >> 10U));
    }
    DigestState working = state;
    for (size_t i = 0; i < words.size(); ++i) {
        const auto [a, b, c, d, e, f, g, h] = working;
        const uint32_t choice = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) +
                                round_constants[i] + words[i];
        const uint32_t majority = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        working = {choice + majority, a, b, c, d + choice, e, f, g};
    }
    for (size_t i = 0; i < state.size(); ++i) state[i] += working[i];
}

}  // namespace

std::array<uint64_t, 4> sha256(std::string_view bytes) {
    DigestState state = initial_state;
    const uint64_t bit_count = uint64_t{bytes.size()} * 8;
    for (; bytes.size() >= block_bytes; bytes.remove_prefix(block_bytes)) absorb_block(state, bytes.data());

    std::array<char, 2 * block_bytes> tail{};
    bytes.copy(tail.data(), bytes.size());
    tail[bytes.size()] = '\x80';
    const size_t end = bytes.size() + 9 <= block_bytes ? block_bytes : tail.size();
    for (size_t i = 0; i < 8; ++i) tail[end - 1 - i] = static_cast<char>(bit_count >> (8 * i));
    for (size_t at = 0; at < end; at += block_bytes) absorb_block(state, &tail[at]);

    std::array<uint64_t, 4> digest{};
    for (size_t i = 0; i < digest.size(); ++i) digest[i] = uint64_t{state[2 * i]} << 32U | state[2 * i + 1];
    return digest;
}

std::string sha256_hex(std::string_view bytes) {
    std::string text;
    for (const uint64_t word : sha256(bytes)) {
        for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[word >> shift & 0xfU];
    }
    return text;
}

}  // namespace tankyard::arena
