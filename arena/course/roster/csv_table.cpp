#include "course/roster/csv_table.hpp"

#include <csv.h>

#include <algorithm>

#include "support/text.hpp"

namespace tankyard::arena {
namespace {

struct CsvReading {
    std::vector<CsvRow> rows;
    CsvRow row{1, {}};
};

void end_csv_cell(void* bytes, size_t size, void* reading) {
    const std::string_view cell = size == 0 ? "" : std::string_view(static_cast<const char*>(bytes), size);
    static_cast<CsvReading*>(reading)->row.cells.emplace_back(trimmed(cell));
}

void end_csv_row(int /*terminator*/, void* state) {
    auto& [rows, row] = *static_cast<CsvReading*>(state);
    if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(row);
    row = {row.number + 1, {}};
}

}  // namespace

CsvTable parse_csv(std::string_view text, char separator) {
    // Every line's end is reported, so that empty rows are counted; a pair must count once.
    std::string lines(text);
    if (lines.find('\n') != lines.npos) std::erase(lines, '\r');
    CsvReading reading;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, lines.data(), lines.size(), end_csv_cell, end_csv_row, &reading);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, end_csv_cell, end_csv_row, &reading) == 0;
    csv_free(&parser);
    return {std::move(reading.rows), closed ? 0 : reading.row.number};
}

}  // namespace tankyard::arena
