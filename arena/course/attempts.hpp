// Unpacks and lists what was handed in.
#pragma once

#include <map>
#include <stop_token>
#include <utility>

#include "course/contents/attempt.hpp"
#include "course/downloads.hpp"

namespace tankyard::arena {

/// Throws InputError once the entries unpack to too much together, and Stopped.
class Attempts {
public:
    /// `encoding` is for zips whose names are not Unicode.
    Attempts(std::string encoding, std::stop_token stop)
        : encoding_(std::move(encoding)), stop_(std::move(stop)) {}

    /// Oldest first; at least one.
    std::vector<Attempt> read(const HandIn& hand_in);
    /// The same, read only once. The hand-in must outlive this.
    const std::vector<Attempt>& of(const HandIn& hand_in);

    bool has_unpacked() const { return unpacked_bytes_ > 0; }

private:
    std::string encoding_;
    std::stop_token stop_;
    std::map<const HandIn*, std::vector<Attempt>> known_;
    uint64_t unpacked_bytes_ = 0;
};

}  // namespace tankyard::arena
