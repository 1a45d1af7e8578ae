#include "runtime/world/bot_heap.hpp"

#include <tankyard/random.hpp>

#include <algorithm>
#include <cstring>
#include <span>

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

/// Allocates and frees at random, checking each block. Gives where each lay, counted from the first.
std::vector<ptrdiff_t> layout_in(size_t place, uint64_t seed) {
    BotHeap heap(place);
    REQUIRE(heap.is_usable());
    Random random(seed);
    const auto* const first = static_cast<char*>(heap.allocate(1, 0));
    std::vector<std::span<char>> blocks;
    std::vector<ptrdiff_t> layout;
    const auto is_all = [](std::span<char> block, char byte) {
        return block.empty() ||
               (block[0] == byte && std::memcmp(block.data(), &block[1], block.size() - 1) == 0);
    };
    for (int step = 0; step < 600; ++step) {
        if (!blocks.empty() && random.chance(0.45)) {
            std::swap(blocks[random.bits() % blocks.size()], blocks.back());
            REQUIRE(is_all(blocks.back(), static_cast<char>(blocks.back().size() | 1U)));
            heap.release(blocks.back().data());
            blocks.pop_back();
            continue;
        }
        const size_t bytes = random.bits() % (size_t{1} << random.integer(0, 23));
        const size_t unit = size_t{1} << std::max(4, random.integer(-8, 12));
        auto* const block =
            static_cast<char*>(unit == 16 ? heap.allocate(bytes, 0) : heap.allocate_aligned(bytes, unit, 0));
        REQUIRE((heap.holds(block) && reinterpret_cast<uintptr_t>(block) % unit == 0));
        REQUIRE(BotHeap::capacity_of(block) >= bytes);
        REQUIRE(is_all(blocks.emplace_back(block, BotHeap::capacity_of(block)), 0));
        std::memset(block, static_cast<char>(blocks.back().size() | 1U), blocks.back().size());
        layout.push_back(block - first);
    }
    return layout;
}

TEST_CASE("a heap's blocks start zeroed, never overlap, and lie alike in every place") {
    const uint64_t seed = GENERATE(1U, 2U, 3U);
    CHECK(layout_in(0, seed) == layout_in(1 + 700 * seed, seed));
}

TEST_CASE("the layout is the one that stored battles had") {
    BotHeap heap(0);
    const auto address_of = [&](size_t bytes) {
        return reinterpret_cast<uintptr_t>(heap.allocate(bytes, 0));
    };
    CHECK(address_of(8) == 0x3000'0001'0010);
    CHECK(address_of(25) == 0x3000'0001'0030);
    CHECK(address_of(2000) == 0x3000'0001'0060);
    CHECK(address_of(5'000'000) == 0x3000'0006'0010);
    CHECK(address_of(0) == 0x3000'0001'0860);
}

TEST_CASE("a heap refuses what it cannot have") {
    BotHeap heap(1);
    CHECK(heap.allocate(SIZE_MAX, 0) == nullptr);
    CHECK(heap.allocate(size_t{1} << 40U, 0) == nullptr);
}

}  // namespace
}  // namespace tankyard::arena
