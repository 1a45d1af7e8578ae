#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tankyard::arena {

struct CsvRow {
    /// From 1, as a spreadsheet counts.
    size_t number = 0;
    /// Trimmed.
    std::vector<std::string> cells;
};

struct CsvTable {
    /// Those that hold anything.
    std::vector<CsvRow> rows;
    /// The row that opens a quote which is never closed; 0 if none does.
    size_t unclosed_row = 0;
};

CsvTable parse_csv(std::string_view text, char separator);

}  // namespace tankyard::arena
