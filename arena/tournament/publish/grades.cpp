#include <xlsxwriter.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "support/text.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"
#include "tournament/publish/feedback.hpp"
#include "tournament/publish/site.hpp"
#include "tournament/report/wording.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_grades_cell_bytes = 500;
constexpr size_t max_grades_bytes = size_t{256} << 20U;

/// Fills a sheet cell by cell. A string is stored as one, so that no name can become a formula.
class GradesSheet {
public:
    explicit GradesSheet(lxw_workbook* book)
        : sheet_(workbook_add_worksheet(book, "Grades")), bold_(workbook_add_format(book)) {
        format_set_bold(bold_);
        for (const char* pattern : {"0", "0.0", "0.00"})
            format_set_num_format(by_decimals_.emplace_back(workbook_add_format(book)), pattern);
        worksheet_freeze_panes(sheet_, 1, 1);
    }

    void heading(const std::string& title, double width) {
        worksheet_set_column(sheet_, column_, column_, width, nullptr);
        worksheet_write_string(sheet_, row_, column_++, title.c_str(), bold_);
    }

    void text(const std::string& words) {
        std::string cell = shortened(printable(words), max_grades_cell_bytes);
        // XML has no way to hold these two.
        for (const char* noncharacter : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
            for (size_t at = cell.find(noncharacter); at != cell.npos; at = cell.find(noncharacter))
                cell.replace(at, 3, "?");
        }
        worksheet_write_string(sheet_, row_, column_++, cell.c_str(), nullptr);
    }

    void number(std::optional<double> value, int decimals) {
        if (value && std::isfinite(*value))
            worksheet_write_number(sheet_, row_, column_, *value,
                                   by_decimals_.at(static_cast<size_t>(decimals)));
        ++column_;
    }

    void end_row() {
        worksheet_autofilter(sheet_, 0, 0, row_++, static_cast<lxw_col_t>(column_ - 1));
        column_ = 0;
    }

private:
    lxw_worksheet* sheet_;
    lxw_format* bold_;
    std::vector<lxw_format*> by_decimals_;
    lxw_row_t row_ = 0;
    lxw_col_t column_ = 0;
};

std::string status_of(const Participant& participant) {
    if (participant.rejection) return std::string(public_reason(*participant.rejection));
    return participant.submission.fell_back ? "Played an earlier version" : "Played";
}

/// The reason and the notes, without a compiler's lines.
std::string remarks_on(const Participant& participant) {
    const auto first_line = [](const std::string& text) { return text.substr(0, text.find('\n')); };
    const std::string reason = participant.rejection ? first_line(participant.rejection->reason) : "";
    std::string remarks(trimmed(first_line(participant.submission.note) + ' ' + reason));
    if (remarks.ends_with(':')) remarks += " see the feedback";
    return remarks;
}

}  // namespace

std::string grades_workbook(const PublishedRun& published, const std::vector<Participant>& participants) {
    const TemporaryFolder work;
    const std::filesystem::path file = work.path() / "grades.xlsx";
    std::string scratch = work.path();
    lxw_workbook_options options{};
    options.tmpdir = scratch.data();
    lxw_workbook* book = workbook_new_opt(file.c_str(), &options);
    if (!book) throw std::bad_alloc();

    const std::vector<ReportColumn> columns = report_columns(published.report());
    GradesSheet sheet(book);
    for (const char* title : {"Name", "Id", "Shown as", "Status"})
        sheet.heading(title, title == std::string("Id") ? 12 : 24);
    sheet.heading("Rank", 8);
    for (size_t index = 0; index < columns.size(); ++index) {
        const std::string title = columns[index].title;
        sheet.heading(title == "±" ? columns[index - 1].title + (' ' + title) : title, 11);
    }
    for (const char* title : {"File", "Remarks", "Feedback"}) sheet.heading(title, 44);
    sheet.end_row();

    for (const Participant& participant : participants) {
        const Submission& submission = participant.submission;
        const Standing* row = participant.standing;
        for (const std::string& cell :
             {participant.own_name(), submission.students.empty() ? "" : submission.students[0].id,
              participant.name, status_of(participant)})
            sheet.text(cell);
        sheet.number(
            row && row->figures.battles > 0 ? std::optional(static_cast<double>(row->rank)) : std::nullopt,
            0);
        for (const ReportColumn& column : columns)
            sheet.number(row ? column.value(*row) : std::nullopt, column.decimals);
        for (const std::string& cell : {submission.file, remarks_on(participant), participant.page})
            sheet.text(cell);
        sheet.end_row();
    }
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR)
        throw std::runtime_error(std::string("cannot write grades.xlsx: ") + lxw_strerror(error));
    return read_file(file, max_grades_bytes);
}

}  // namespace tankyard::arena
