#pragma once

#include <tankyard/detail/records.hpp>

#include <cstring>
#include <vector>

namespace tankyard::arena {

/// A buffer of records, aligned as the ABI asks.
class RecordBuffer {
public:
    /// Space for `bytes` more. Pass it to keep() once it is filled.
    TankyardOutbox room(size_t bytes) {
        const size_t words = (size_ + bytes + 7) / 8;
        if (words > words_.size()) words_.resize(words);
        return {reinterpret_cast<unsigned char*>(words_.data()) + size_, static_cast<uint32_t>(bytes), 0};
    }
    void keep(const TankyardOutbox& filled) { size_ += filled.used; }

    void append(detail::Records records) {
        if (records.empty()) return;
        std::memcpy(room(records.byte_count()).bytes, records.bytes(), records.byte_count());
        size_ += records.byte_count();
    }

    void clear() { size_ = 0; }
    detail::Records records() const { return {words_.data(), size_}; }

private:
    std::vector<uint64_t> words_;
    size_t size_ = 0;
};

}  // namespace tankyard::arena
