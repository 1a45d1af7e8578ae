// Replaces operator new, so include it in one file of a program of its own.
#pragma once

#include <cstdlib>
#include <new>

inline size_t allocations = 0;

void* operator new(size_t size) {
    ++allocations;
    if (void* block = std::malloc(size)) return block;
    throw std::bad_alloc();
}
void operator delete(void* block) noexcept {
    std::free(block);
}
void operator delete(void* block, size_t /*size*/) noexcept {
    std::free(block);
}
