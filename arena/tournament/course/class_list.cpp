#include "tournament/course/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "course/name_keys.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/course/csv_table.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_class_list_bytes = size_t{8} << 20U;
constexpr size_t max_students = 10'000;
constexpr size_t max_class_list_columns = 1000;
constexpr size_t max_rows_above_header = 30;
constexpr size_t max_cell_bytes = 200;

enum class ClassColumn { other, display_name, name, first_name, last_name, id, login };

ClassColumn column_named(const std::string& heading) {
    using enum ClassColumn;
    static const auto columns = [] {
        std::map<std::string, ClassColumn> all;
        const auto add = [&](ClassColumn column, std::string_view headings) {
            for (const std::string& key : split(headings, ' ')) all[key] = column;
        };
        add(display_name,
            "displayname display alias nickname pseudonym publicname preferredname botname "
            "teamname shownas anzeigename");
        add(name,
            "name names fullname realname student students studentname studentsname participantname "
            "lastnamefirstname author owner vollstandigername nomcomplet nombrecompleto");
        add(first_name, "firstname first givenname forename vorname prenom nombre voornaam");
        add(last_name,
            "lastname last surname familyname nachname familienname nom nomdefamille apellido "
            "apellidos achternaam");
        add(id,
            "id idnumber identifier rosteridentifier identifiant participant participantid studentid "
            "studentnumber studentno userid sisuserid courseid canvasid moodleid matrikelnummer "
            "idnummer kennung");
        add(login,
            "login loginid sisloginid user username github githubusername githublogin email "
            "emailaddress emailadresse entry entrant bot file filename folder repo repository "
            "studentrepositoryname submission benutzername");
        return all;
    }();
    const auto found = columns.find(name_key(shortened(heading, max_cell_bytes)));
    return found == columns.end() ? other : found->second;
}

bool looks_like_a_name(const std::string& text) {
    return !text.empty() && text.find_first_of("0123456789@") == text.npos;
}

/// Its rows are those below the header.
struct ClassTable : CsvTable {
    /// Empty if there is no header.
    std::vector<ClassColumn> columns;
    /// How well the separator fits: the headings that are known, then the rows that it splits.
    std::pair<ptrdiff_t, ptrdiff_t> fit;
};

ClassTable class_table(const std::string& text, char separator) {
    ClassTable table{parse_csv(text, separator), {}, {}};
    size_t below_header = 0;
    for (size_t index = 0; index < std::min(table.rows.size(), max_rows_above_header); ++index) {
        const std::vector<std::string>& cells = table.rows[index].cells;
        std::vector<ClassColumn> columns(std::min(cells.size(), max_class_list_columns));
        std::transform(cells.begin(), cells.begin() + std::ssize(columns), columns.begin(), column_named);
        const ptrdiff_t known = std::ssize(columns) - std::ranges::count(columns, ClassColumn::other);
        if (known <= table.fit.first) continue;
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

/// With no heading for them, the names are in the unknown column that looks most like many different names.
/// With no header at all, the rest may be ids or logins.
void guess_names_column(ClassTable& table) {
    using enum ClassColumn;
    const auto is_for_names = [](ClassColumn column) {
        return column != other && column != id && column != login;
    };
    if (std::ranges::any_of(table.columns, is_for_names)) return;
    const bool has_header = !table.columns.empty();
    std::map<size_t, std::set<std::string>> names;
    for (const CsvRow& row : table.rows) {
        const size_t width = std::min(row.cells.size(), max_class_list_columns);
        if (!has_header && width > table.columns.size()) table.columns.resize(width, id);
        for (size_t column = 0; column < std::min(width, table.columns.size()); ++column) {
            if ((!has_header || table.columns[column] == other) && looks_like_a_name(row.cells[column]))
                names[column].insert(row.cells[column]);
        }
    }
    std::erase_if(names, [&](const auto& column) { return 2 * column.second.size() <= table.rows.size(); });
    if (names.empty()) return;
    const size_t best = std::ranges::max_element(names, {}, [](const auto& column) {
                            return std::ranges::count_if(column.second, [](const std::string& text) {
                                return text.find_first_of(" ABCDEFGHIJKLMNOPQRSTUVWXYZ") != text.npos;
                            });
                        })->first;
    table.columns[best] = name;
    log_warning(
        fmt::format("the roster has no heading \"name\", so column {} is taken for the names", best + 1));
}

void add_login_keys(RosterRow& student, const std::string& cell) {
    const std::filesystem::path file = cell.substr(0, cell.find('@'));
    student.login_keys.insert({name_key(file.string()), name_key(file.filename().string())});
    if (cell.find('@') == cell.npos) student.login_keys.insert(name_key(file.stem().string()));
    student.login_keys.erase("");
}

/// Nothing for a row that stands for nobody.
std::optional<RosterRow> student_in(const CsvRow& row, const std::vector<ClassColumn>& columns) {
    using enum ClassColumn;
    RosterRow student;
    student.row = row.number;
    std::map<ClassColumn, std::string> cells;
    for (size_t index = 0; index < std::min(row.cells.size(), columns.size()); ++index) {
        const std::string cell = tidied_name(shortened(row.cells[index], max_cell_bytes));
        if (cell.empty() || columns[index] == other) continue;
        cells.try_emplace(columns[index], cell);
        if (columns[index] == id || columns[index] == login) {
            student.id_keys.insert(id_key(cell));
            add_login_keys(student, cell);
        }
    }
    // A header again, a sum, or Canvas's row of marks.
    const std::string key = name_key(cells[name] + cells[first_name]);
    if (column_named(key) == name || column_named(key) == first_name || key == "total" ||
        key == "pointspossible")
        return std::nullopt;

    const std::string& surname = cells[last_name].empty() ? cells[name] : cells[last_name];
    const bool is_whole = !cells[name].empty() && cells[name].find(cells[first_name]) != std::string::npos;
    student.name = is_whole ? cells[name] : std::string(trimmed(cells[first_name] + ' ' + surname));
    // GitHub Classroom's identifier is often the name, and its name often empty.
    if (student.name.empty() && looks_like_a_name(cells[id]) && cells[id].find(' ') != std::string::npos)
        student.name = cells[id];
    student.display_name = cells[display_name];
    student.course_id = cells[id].empty() ? cells[login] : cells[id];
    student.name_keys = spellings_of(student.name);
    student.name_keys.merge(spellings_of(student.display_name));
    student.id_keys.erase("");
    if (name_key(student.name + student.display_name + student.course_id).empty()) return std::nullopt;
    return student;
}

std::vector<RosterRow> students_in(const std::string& text) {
    if (text.starts_with("PK\3\4") || text.find('\0') != text.npos)
        throw InputError("it is not CSV; in the spreadsheet, choose Save As and CSV");
    ClassTable table = class_table(text, ',');
    for (const char separator : {';', '\t', '|'}) {
        if (ClassTable other = class_table(text, separator); other.fit > table.fit) table = std::move(other);
    }
    if (table.unclosed_row > 0)
        throw InputError(fmt::format("row {} opens a quote (\") that is never closed", table.unclosed_row));
    if (table.rows.size() > max_students) throw InputError("it has more than 10,000 rows; list fewer");
    guess_names_column(table);

    std::vector<RosterRow> students;
    std::set<std::tuple<std::string, std::string, std::set<std::string>>> seen;
    for (const CsvRow& row : table.rows) {
        const auto student = student_in(row, table.columns);
        if (student && seen.emplace(student->name, student->display_name, student->id_keys).second)
            students.push_back(*student);
    }
    if (students.empty())
        throw InputError("it lists nobody; give it a header such as \"name,id\", and a row for each entrant");
    return students;
}

}  // namespace

std::vector<RosterRow> read_class_list(const std::filesystem::path& file) {
    const std::string text = decoded_text(read_file(file, max_class_list_bytes));
    try {
        return students_in(text);
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("cannot read the roster {}: {}", in_quotes(file.string()), error.what()));
    }
}

}  // namespace tankyard::arena
