// Lists of whole numbers, made small for a page. viewer/frames.js unpacks them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tankyard::arena {

class PackedColumns {
public:
    /// Stores the differences between neighbours, taken `order` times: 1 suits what changes seldom or
    /// steadily, and 2 what moves smoothly.
    void add(std::vector<int64_t> column, int order = 0);

    /// For each column its order, length and values as zigzag varints, all deflated, in base 64.
    std::string text() const;

private:
    std::vector<std::string> columns_;
};

}  // namespace tankyard::arena
