#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>

namespace tankyard::arena {

/// One bot's memory in one battle. Where a block lies, counted from the heap's start, depends only on the
/// bot's own calls, and a new block holds nothing of the past. The layout can decide a battle, as when a bot
/// sorts by pointer, so stored hashes depend on it: no library's allocator would keep it the same for good.
class BotHeap {
public:
    static constexpr size_t places = 3000;

    /// Takes the first free place from this one on. A process's only bot has place 0, and so an address that
    /// never changes, with room to grow over all the others.
    explicit BotHeap(size_t first_place);
    BotHeap(const BotHeap&) = delete;
    BotHeap& operator=(const BotHeap&) = delete;
    ~BotHeap();

    /// False where the system refuses the address, as a processor with 39 address bits does.
    bool is_usable() const { return !extents_.empty(); }

    /// Aligned to 16, and null if the system has no more. It is zeroed if `fill` is 0, and otherwise holds
    /// junk whose bytes are near that one.
    void* allocate(size_t bytes, uint8_t fill) noexcept;
    /// The same, at a multiple of `alignment`, which is a power of two.
    void* allocate_aligned(size_t bytes, size_t alignment, uint8_t fill) noexcept;
    /// Aborts, as the C library would, for a pointer that is no block in use.
    void release(void* block) noexcept;

    bool holds(const void* block) const { return reinterpret_cast<uintptr_t>(block) - start_ < room_; }
    static bool any_holds(const void* block) {
        return reinterpret_cast<uintptr_t>(block) - first_start < places * stride;
    }
    /// How many bytes of a block in use may be written.
    static size_t capacity_of(const void* block) noexcept;

    /// Leaves the memory in place for good, for a bot whose code may still run.
    void abandon() { is_abandoned_ = true; }

private:
    /// Far from wherever Linux puts a process's other memory, whatever the stack's limit.
    static constexpr uintptr_t first_start = uintptr_t{3} << 44U;
    /// A round number would make all the heaps compete for the same few entries of the processor's TLB.
    static constexpr uintptr_t stride = (uintptr_t{1} << 33U) + (uintptr_t{5} << 16U);

    std::byte* at(size_t offset) const;
    size_t map_extent(size_t bytes) noexcept;
    size_t fresh_block(size_t bytes) noexcept;

    size_t place_;
    uintptr_t start_;
    size_t room_;
    /// The mapped ranges: sizes by offset.
    std::map<size_t, size_t> extents_;
    /// The untouched rest of the newest extent for small blocks.
    size_t next_ = 0;
    size_t end_ = 0;
    size_t small_extent_bytes_ = 0;
    /// By size class: the offset of the block that was freed last, which holds that of the one before; or 0.
    std::array<size_t, 176> free_lists_{};
    bool is_abandoned_ = false;
};

}  // namespace tankyard::arena
