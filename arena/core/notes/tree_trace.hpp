// What became of each node of a behaviour tree over a battle.
#pragma once

#include <tankyard/abi.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace tankyard::arena {

class TreeTrace {
public:
    /// Takes any well-formed record of a bot's output.
    void see(const TankyardRecord& record);

    bool empty() const { return nodes_.empty(); }

    /// For a bot that fired no shot, as one printable line. Nothing if it has no tree, or lives by ramming.
    std::optional<std::string> why_it_never_fired() const;

private:
    struct Traced {
        std::string type;
        std::string label;
        uint32_t depth = 0;
        /// Turns, by TANKYARD_NODE_*.
        std::array<uint64_t, TANKYARD_NODE_SKIPPED + 1> turns{};

        uint64_t turns_run() const;
        std::string title() const;
    };

    std::optional<size_t> parent_of(size_t node) const;
    bool has_run(std::initializer_list<std::string_view> types) const;
    std::string why_not_reached(size_t node) const;
    std::string why_no_shot(size_t node) const;

    /// Depth first.
    std::vector<Traced> nodes_;
};

}  // namespace tankyard::arena
