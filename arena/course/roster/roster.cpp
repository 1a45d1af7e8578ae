#include "course/roster/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "course/roster/csv_table.hpp"
#include "course/roster/name_keys.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_roster_bytes = size_t{8} << 20U;
constexpr size_t max_students = 10'000;
constexpr size_t max_roster_columns = 1000;
constexpr size_t max_rows_above_header = 30;
constexpr size_t max_cell_bytes = 200;
constexpr size_t max_file_cell_bytes = 4096;

enum class RosterColumn { other, display_name, name, first_name, last_name, id, login, github, group, file };

RosterColumn column_named(const std::string& heading) {
    using enum RosterColumn;
    static const auto columns = [] {
        std::map<std::string, RosterColumn> all;
        const auto add = [&](RosterColumn column, std::string_view headings) {
            for (const std::string& key : split(headings, ' ')) all[key] = column;
        };
        add(display_name,
            "displayname display alias nickname pseudonym publicname botname shownas anzeigename");
        add(name,
            "name names fullname realname student students studentname studentsname participantname "
            "lastnamefirstname author owner vollstandigername nomcomplet nombrecompleto nomecompleto "
            "volledigenaam naam");
        add(first_name, "firstname first givenname forename vorname prenom nombre nome voornaam");
        add(last_name,
            "lastname last surname familyname nachname familienname nom nomdefamille apellido apellidos "
            "sobrenome cognome achternaam");
        add(id,
            "id idnumber identifier rosteridentifier identifiant identificador identificativo participant "
            "participantid studentid studentnumber studentno userid sisuserid orgdefinedid courseid canvasid "
            "moodleid matrikelnummer idnummer kennung");
        add(login,
            "login loginid sisloginid user username email emailaddress emailadresse adressedecourriel "
            "direcciondecorreo enderecodeemail entry entrant bot folder repo repository "
            "studentrepositoryname submission benutzername");
        add(github, "github githubusername githublogin");
        add(group, "group groups groupname team teamname gruppe groupe grupo gruppo groep");
        add(file, "file filename");
        return all;
    }();
    const auto found = columns.find(name_key(shortened(heading, max_cell_bytes)));
    return found == columns.end() ? other : found->second;
}

/// Its rows are those below the header.
struct RosterTable : CsvTable {
    /// Empty if there is no header.
    std::vector<RosterColumn> columns;
    /// How well the separator fits: the headings that are known, then the rows that it splits.
    std::pair<ptrdiff_t, ptrdiff_t> fit;
};

bool gives_names(const std::vector<RosterColumn>& columns) {
    using enum RosterColumn;
    const auto has = [&](RosterColumn column) { return std::ranges::find(columns, column) != columns.end(); };
    return has(name) || has(first_name) || has(last_name) || has(display_name) || (has(github) && has(id));
}

RosterTable roster_table(const std::string& text, char separator) {
    RosterTable table{parse_csv(text, separator), {}, {}};
    size_t below_header = 0;
    for (size_t index = 0; index < std::min(table.rows.size(), max_rows_above_header); ++index) {
        const std::vector<std::string>& cells = table.rows[index].cells;
        std::vector<RosterColumn> columns(std::min(cells.size(), max_roster_columns));
        std::transform(cells.begin(), cells.begin() + std::ssize(columns), columns.begin(), column_named);
        const ptrdiff_t known = std::ssize(columns) - std::ranges::count(columns, RosterColumn::other);
        if (known <= table.fit.first || !gives_names(columns)) continue;
        table.fit.first = known;
        table.columns = columns;
        below_header = index + 1;
    }
    table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<ptrdiff_t>(below_header));
    // Under a lone heading, the comma in Lee, Ann separates nothing.
    const auto is_split = [](const CsvRow& row) { return row.cells.size() > 1; };
    table.fit.second = std::ranges::count_if(table.rows, is_split) * (table.columns.size() == 1 ? -1 : 1);
    return table;
}

/// Nothing for a row that stands for nobody.
std::optional<RosterRow> roster_row(const CsvRow& line, const std::vector<RosterColumn>& columns) {
    using enum RosterColumn;
    RosterRow row{line.number, {}};
    std::map<RosterColumn, std::string> cells;
    for (size_t index = 0; index < std::min(line.cells.size(), columns.size()); ++index) {
        const RosterColumn column = columns[index];
        const std::string cell =
            tidied_name(shortened(line.cells[index], column == file ? max_file_cell_bytes : max_cell_bytes));
        if (column == other || name_key(cell).empty()) continue;
        cells.try_emplace(column, cell);
        if (column == id) row.ids.insert(cell);
        if (column == login || column == github) row.logins.insert(cell);
    }
    Student& student = row.student;
    const std::string& surname = cells[last_name].empty() ? cells[name] : cells[last_name];
    const bool is_whole = !cells[name].empty() && cells[name].find(cells[first_name]) != std::string::npos;
    student.name = is_whole ? cells[name] : std::string(trimmed(cells[first_name] + ' ' + surname));
    // GitHub Classroom's identifier is the teacher's own word for the student, and its name is a profile's.
    const bool is_classroom = std::ranges::find(columns, github) != columns.end() && !cells[id].empty();
    if (is_classroom && (student.name.empty() || cells[id].find_first_of("0123456789@") == std::string::npos))
        student.name = cells[id];
    student.login = cells[login].empty() ? cells[github] : cells[login];
    student.id = cells[id].empty() ? student.login : cells[id];
    student.display_name = cells[display_name];
    row.group = cells[group];
    row.file = cells[file];
    std::ranges::replace(row.file, '\\', '/');

    // A header again, a sum, or what Canvas adds to a class.
    static const std::set<std::string> nobody{"total", "pointspossible", "studenttest", "teststudent"};
    const bool is_header = std::ranges::any_of(std::array{name, first_name}, [&](RosterColumn column) {
        return column_named(cells[column]) == column;
    });
    if (is_header || nobody.contains(name_key(student.name)) ||
        (student.name + student.display_name + student.id).empty())
        return std::nullopt;
    return row;
}

std::vector<RosterRow> roster_rows(const std::string& text) {
    if (text.starts_with("PK\3\4") || text.find('\0') != text.npos)
        throw InputError("it is not CSV; in the spreadsheet, choose Save As and CSV UTF-8");
    if (!is_utf8(text)) {
        throw InputError(
            "its encoding is not Unicode; save it as CSV UTF-8, or name its encoding, as in --encoding "
            "windows-1252 (Western Europe) or windows-1250 (Central Europe)");
    }
    RosterTable table = roster_table(text, ',');
    for (const char separator : {';', '\t', '|'}) {
        if (RosterTable other = roster_table(text, separator); other.fit > table.fit)
            table = std::move(other);
    }
    if (table.unclosed_row > 0)
        throw InputError(fmt::format("row {} opens a quote (\") that is never closed", table.unclosed_row));
    if (table.columns.empty() && !table.rows.empty()) {
        throw InputError(
            "it has no header with a column of names; rename that column's heading to \"name\", or "
            "add a header such as \"name,id\". It begins with " +
            in_quotes(joined(table.rows.front().cells, ",")));
    }
    if (table.rows.size() > max_students) throw InputError("it has more than 10,000 rows; list fewer");

    std::vector<RosterRow> rows;
    std::vector<Student> students;
    std::set<std::vector<std::string>> seen;
    for (const CsvRow& line : table.rows) {
        const auto row = roster_row(line, table.columns);
        if (!row) continue;
        const Student& student = row->student;
        if (!seen.insert(
                     {student.name, student.id, student.login, student.display_name, row->group, row->file})
                 .second)
            continue;
        rows.push_back(*row);
        students.push_back(student);
    }
    if (rows.empty())
        throw InputError("it lists nobody; give it a header such as \"name,id\", and a row for each student");
    give_keys(students);
    for (size_t index = 0; index < rows.size(); ++index) rows[index].student = students[index];
    return rows;
}

}  // namespace

Roster read_roster(const std::filesystem::path& file, const std::string& encoding) {
    const std::string text = decoded_text(read_file(file, max_roster_bytes), encoding);
    try {
        return {file, roster_rows(text)};
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("cannot read the roster {}: {}", in_quotes(file.string()), error.what()));
    }
}

}  // namespace tankyard::arena
