#pragma once

#include <string>
#include <vector>

namespace tankyard::arena {

/// Aligned columns for a terminal. Cells are made printable.
class Table {
public:
    enum class Align { left, right };
    struct Column {
        std::string title;
        Align align = Align::right;
    };

    explicit Table(std::vector<Column> columns);

    /// One cell for each column.
    void add_row(std::vector<std::string> cells);
    std::string text() const;

private:
    std::vector<Align> aligns_;
    std::vector<std::vector<std::string>> rows_;
};

}  // namespace tankyard::arena
