// malloc() and its kin. A bot's own code gets its BotHeap; a library that works for it gets the process's
// heap, but zeroed. They must not be inlined, since they look at who called them.
#include <malloc.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "runtime/world/bot_world.hpp"

// A program that is built with a sanitizer must leave these to it.
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define TANKYARD_HAS_SANITIZER
#endif
#endif
#if !defined(TANKYARD_HAS_SANITIZER) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

namespace tankyard::arena {
namespace {

BotHeap* heap_of(const void* caller) {
    return running_bot ? running_bot->heap_for(caller) : nullptr;
}

bool must_zero() {
    return running_bot && running_bot->options.heap != HeapKind::system;
}

/// Looked up all at once, at the first allocation: a later look-up could itself call free().
const auto& system_heap() {
    static const struct {
        void* (*malloc)(size_t) = replaced<void*(size_t)>("malloc");
        void* (*calloc)(size_t, size_t) = replaced<void*(size_t, size_t)>("calloc");
        void* (*realloc)(void*, size_t) = replaced<void*(void*, size_t)>("realloc");
        void (*free)(void*) = replaced<void(void*)>("free");
    } calls;
    return calls;
}

void* allocate_for(const void* caller, size_t bytes) {
    if (BotHeap* heap = heap_of(caller)) return heap->allocate(bytes, running_bot->options.unset_byte);
    return must_zero() ? system_heap().calloc(1, bytes) : system_heap().malloc(bytes);
}

void* new_for(const void* caller, size_t bytes, void* (*next)(size_t)) {
    if (!heap_of(caller)) return next(bytes);
    if (void* block = allocate_for(caller, bytes)) return block;
    throw std::bad_alloc();
}

void* zeroed_if_a_bots(void* block, size_t bytes) {
    return block && must_zero() ? std::memset(block, 0, bytes) : block;
}

}  // namespace
}  // namespace tankyard::arena

// The library's operator delete calls free().
// NOLINTBEGIN(misc-new-delete-overloads)
[[gnu::noinline]] void* operator new(size_t bytes) {
    static auto* const next = tankyard::arena::replaced<void*(size_t)>("_Znwm");
    return tankyard::arena::new_for(__builtin_return_address(0), bytes, next);
}

[[gnu::noinline]] void* operator new[](size_t bytes) {
    static auto* const next = tankyard::arena::replaced<void*(size_t)>("_Znam");
    return tankyard::arena::new_for(__builtin_return_address(0), bytes, next);
}
// NOLINTEND(misc-new-delete-overloads)

namespace tankyard::arena {
extern "C" {

[[gnu::noinline]] void* malloc(size_t bytes) noexcept {
    return allocate_for(__builtin_return_address(0), bytes);
}

[[gnu::noinline]] void* calloc(size_t count, size_t size) noexcept {
    BotHeap* heap = heap_of(__builtin_return_address(0));
    size_t bytes = 0;
    return heap && !__builtin_mul_overflow(count, size, &bytes) ? heap->allocate(bytes, 0)
                                                                : system_heap().calloc(count, size);
}

[[gnu::noinline]] void free(void* block) noexcept {
    if (!BotHeap::any_holds(block)) return system_heap().free(block);
    // What a trusted bot's other threads free waits for the battle's end.
    if (running_bot && running_bot->heap && running_bot->heap->holds(block))
        running_bot->heap->release(block);
}

[[gnu::noinline]] void* realloc(void* block, size_t bytes) noexcept {
    if (!block) return allocate_for(__builtin_return_address(0), bytes);
    if (!BotHeap::any_holds(block)) return system_heap().realloc(block, bytes);
    const size_t capacity = BotHeap::capacity_of(block);
    if (bytes <= capacity && bytes > capacity / 2) return block;
    void* moved = bytes == 0 ? nullptr : allocate_for(__builtin_return_address(0), bytes);
    if (moved) std::memcpy(moved, block, std::min(capacity, bytes));
    if (moved || bytes == 0) free(block);
    return moved;
}

size_t malloc_usable_size(void* block) noexcept {
    static auto* const next = replaced<size_t(void*)>("malloc_usable_size");
    return BotHeap::any_holds(block) ? BotHeap::capacity_of(block) : next(block);
}

void* aligned_alloc(size_t alignment, size_t bytes) noexcept {
    static auto* const next = replaced<void*(size_t, size_t)>("aligned_alloc");
    return zeroed_if_a_bots(next(alignment, bytes), bytes);
}

int posix_memalign(void** block, size_t alignment, size_t bytes) noexcept {
    static auto* const next = replaced<int(void**, size_t, size_t)>("posix_memalign");
    const int error = next(block, alignment, bytes);
    if (error == 0) zeroed_if_a_bots(*block, bytes);
    return error;
}
}
}  // namespace tankyard::arena

#endif
