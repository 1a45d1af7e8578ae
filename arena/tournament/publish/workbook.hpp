// The grades as an Excel workbook, where figures are numbers and names are text in any locale.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tankyard::arena {

struct GradeColumn {
    std::string title;
    /// From 0 to 2, for its numbers.
    int decimals = 0;
    /// In characters.
    double width = 11;
};

/// Text is stored as text, so that no name can become a formula.
using GradeCell = std::variant<std::optional<double>, std::string>;

/// The file's bytes. Each row has a cell for each column.
std::string grades_workbook(const std::vector<GradeColumn>& columns,
                            const std::vector<std::vector<GradeCell>>& rows);

}  // namespace tankyard::arena
