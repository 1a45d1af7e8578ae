#pragma once

#include <memory>

#include "core/replay/format.hpp"

namespace tankyard::arena {

using Block = std::shared_ptr<const std::string>;

/// A replay's blocks, from a file or from a battle under way. Block 0 is the header.
class Recording {
public:
    virtual ~Recording() = default;

    /// Of the format that its blocks are in.
    virtual uint32_t version() const { return replay_version; }

    /// Null if there is no such block, or none yet. May throw DamagedReplay.
    virtual Block block(size_t index) const = 0;

    /// Whether more blocks may come.
    virtual bool is_growing() const { return false; }

    /// The blocks between the header and this one have been forgotten.
    virtual size_t first_kept() const { return 1; }
};

}  // namespace tankyard::arena
