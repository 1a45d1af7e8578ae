#include "support/csv.hpp"

#include <utility>

#include "support/text.hpp"

namespace tankyard::arena {

CsvWriter::CsvWriter(const CsvSink& sink, std::string header) : sink_(sink), text_(std::move(header)) {
    if (!text_.empty()) text_ += '\n';
}

void CsvWriter::heading(std::string_view name) {
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != name.npos) return cells(name);
    text_.append(name) += ',';
}

void CsvWriter::end_row() {
    constexpr size_t piece_bytes = 1U << 16U;
    text_.back() = '\n';
    if (text_.size() >= piece_bytes) flush();
}

void CsvWriter::flush() {
    sink_(text_);
    text_.clear();
}

void CsvWriter::add(std::string_view text) {
    // A spreadsheet would run text that looks like a formula, quoted or not; an apostrophe keeps it text.
    text_ += trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char byte : printable(text)) text_.append(byte == '"' ? 2 : 1, byte);
    text_ += '"';
}

}  // namespace tankyard::arena
