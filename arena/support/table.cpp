#include "support/table.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace tankyard::arena {

Table::Table(std::vector<Column> columns) : rows_(1) {
    for (Column& column : columns) {
        aligns_.push_back(column.align);
        rows_.front().push_back(std::move(column.title));
    }
}

void Table::add_row(std::vector<std::string> cells) {
    cells.resize(aligns_.size());
    for (std::string& cell : cells) cell = printable(cell);
    rows_.push_back(std::move(cells));
}

std::string Table::text() const {
    std::vector<size_t> widths(aligns_.size());
    for (const auto& row : rows_) {
        for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::string text;
    for (const auto& row : rows_) {
        std::string line;
        for (size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - display_width(row[i]), ' ');
            line += aligns_[i] == Align::left ? row[i] + padding : padding + row[i];
            line += "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        text += line + '\n';
    }
    return text;
}

}  // namespace tankyard::arena
