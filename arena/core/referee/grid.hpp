#pragma once

#include <cstdint>
#include <tankyard/field.hpp>
#include <vector>

#include "core/referee/geometry.hpp"

namespace tankyard::arena {

/// Finds the numbered items near a place, in no particular order. With few items it keeps no index and offers
/// them all, which is quicker; callers make the exact test either way.
class Grid {
public:
    Grid() = default;
    Grid(Field field, double cell_size, bool indexed)
        : cells_per_unit_(1 / cell_size),
          columns_(indexed ? static_cast<int>(field.width / cell_size) + 1 : 0),
          rows_(indexed ? static_cast<int>(field.height / cell_size) + 1 : 0),
          first_in_cell_(static_cast<size_t>(columns_) * static_cast<size_t>(rows_), none) {}

    bool indexed() const { return columns_ != 0; }

    void reserve(size_t count) { links_.reserve(indexed() ? count : 0); }

    /// Makes room for the items below `count`, none of them placed.
    void reset(size_t count) {
        count_ = count;
        if (!indexed()) return;
        for (const Link& link : links_) {
            if (link.cell != none) first_in_cell_[link.cell] = none;
        }
        links_.assign(count, {});
    }

    void place(size_t item, Vec2 position) {
        if (!indexed()) return;
        const auto cell = static_cast<uint32_t>(row_of(position.y) * columns_ + column_of(position.x));
        if (links_[item].cell == cell) return;
        remove(item);
        links_[item] = {cell, first_in_cell_[cell]};
        first_in_cell_[cell] = static_cast<uint32_t>(item);
    }

    /// A grid with no index still offers the item.
    void remove(size_t item) {
        if (!indexed() || links_[item].cell == none) return;
        uint32_t* reference = &first_in_cell_[links_[item].cell];
        while (*reference != item) reference = &links_[*reference].next;
        *reference = links_[item].next;
        links_[item] = {};
    }

    /// Visits at least each item that was placed within `bounds`.
    template <class Visit>
    void each_in(const Bounds& bounds, Visit visit) const {
        if (!indexed()) {
            for (size_t item = 0; item < count_; ++item) visit(item);
            return;
        }
        const int left = column_of(bounds.low.x);
        const int right = column_of(bounds.high.x);
        const int top = row_of(bounds.high.y);
        for (int row = row_of(bounds.low.y); row <= top; ++row) {
            for (int cell = row * columns_ + left; cell <= row * columns_ + right; ++cell) {
                uint32_t item = first_in_cell_[static_cast<size_t>(cell)];
                for (; item != none; item = links_[item].next) visit(size_t{item});
            }
        }
    }

private:
    static constexpr uint32_t none = UINT32_MAX;
    struct Link {
        uint32_t cell = none;
        uint32_t next = none;
    };

    int column_of(double x) const {
        return std::clamp(static_cast<int>(x * cells_per_unit_), 0, columns_ - 1);
    }
    int row_of(double y) const { return std::clamp(static_cast<int>(y * cells_per_unit_), 0, rows_ - 1); }

    double cells_per_unit_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    size_t count_ = 0;
    std::vector<uint32_t> first_in_cell_;
    std::vector<Link> links_;
};

}  // namespace tankyard::arena
