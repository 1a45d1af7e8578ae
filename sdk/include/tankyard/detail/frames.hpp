// Recycles coroutine frames, so that calling a script allocates only the first time.
#pragma once

#include <bit>
#include <cstddef>
#include <new>
#include <utility>

namespace tankyard::detail {

class FramePool {
public:
    void* take(size_t size) {
        Spare*& list = spares_[size_class(size)];
        return list ? std::exchange(list, list->next) : ::operator new(size_t{1} << size_class(size));
    }

    void give_back(void* frame, size_t size) {
        Spare*& list = spares_[size_class(size)];
        list = new (frame) Spare{list};
    }

    void clear() {
        for (Spare*& list : spares_) {
            while (list) ::operator delete(std::exchange(list, list->next));
        }
    }

private:
    struct Spare {
        Spare* next;
    };

    static size_t size_class(size_t size) { return std::bit_width(size - 1) & 63U; }

    Spare* spares_[64] = {};
};

/// A plugin's calls all come on one thread, and each bot has its own copy of the plugin.
inline FramePool frame_pool;

}  // namespace tankyard::detail
