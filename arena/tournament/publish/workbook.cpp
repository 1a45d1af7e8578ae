#include "tournament/publish/workbook.hpp"

#include <xlsxwriter.h>

#include <cmath>
#include <stdexcept>

#include "support/text.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_grades_cell_bytes = 2000;
constexpr size_t max_grades_bytes = size_t{256} << 20U;

std::string workbook_text(const std::string& words) {
    std::string cell = shortened(printable(words), max_grades_cell_bytes);
    // XML has no way to hold these two.
    for (const char* noncharacter : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
        for (size_t at = cell.find(noncharacter); at != cell.npos; at = cell.find(noncharacter))
            cell.replace(at, 3, "?");
    }
    return cell;
}

void fill_grades_sheet(lxw_workbook* book, const std::vector<GradeColumn>& columns,
                       const std::vector<std::vector<GradeCell>>& rows) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, "Grades");
    lxw_format* bold = workbook_add_format(book);
    format_set_bold(bold);
    std::vector<lxw_format*> by_decimals;
    for (const char* pattern : {"0", "0.0", "0.00"})
        format_set_num_format(by_decimals.emplace_back(workbook_add_format(book)), pattern);
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_autofilter(sheet, 0, 0, static_cast<lxw_row_t>(rows.size()),
                         static_cast<lxw_col_t>(columns.size() - 1));

    for (size_t index = 0; index < columns.size(); ++index) {
        const GradeColumn& heading = columns[index];
        const auto column = static_cast<lxw_col_t>(index);
        worksheet_set_column(sheet, column, column, heading.width, nullptr);
        worksheet_write_string(sheet, 0, column, workbook_text(heading.title).c_str(), bold);
        for (lxw_row_t row = 1; row <= rows.size(); ++row) {
            const GradeCell& cell = rows[row - 1].at(index);
            if (const auto* text = std::get_if<std::string>(&cell)) {
                worksheet_write_string(sheet, row, column, workbook_text(*text).c_str(), nullptr);
            } else if (const auto number = std::get<0>(cell); number && std::isfinite(*number)) {
                worksheet_write_number(sheet, row, column, *number,
                                       by_decimals.at(static_cast<size_t>(heading.decimals)));
            }
        }
    }
}

}  // namespace

std::string grades_workbook(const std::vector<GradeColumn>& columns,
                            const std::vector<std::vector<GradeCell>>& rows) {
    const TemporaryFolder work;
    const std::filesystem::path file = work.path() / "grades.xlsx";
    std::string scratch = work.path();
    lxw_workbook_options options{};
    options.tmpdir = scratch.data();
    lxw_workbook* book = workbook_new_opt(file.c_str(), &options);
    if (!book) throw std::bad_alloc();
    fill_grades_sheet(book, columns, rows);
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR)
        throw std::runtime_error(std::string("cannot write grades.xlsx: ") + lxw_strerror(error));
    return read_file(file, max_grades_bytes);
}

}  // namespace tankyard::arena
