#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

#include "tournament/marking/mark_sheet.hpp"

namespace tankyard::arena {
namespace {

/// Printable text, without the two characters that XML has no way to hold.
std::string xml_safe(std::string text) {
    for (const char* noncharacter : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
        for (size_t at = text.find(noncharacter); at != text.npos; at = text.find(noncharacter, at))
            text.replace(at, 3, "?");
    }
    return text;
}

class JunitReport {
public:
    explicit JunitReport(const std::string& title) : root_(document_.append_child("testsuites")) {
        begin(root_, title);
    }

    void add_suite(const std::string& name) {
        suite_ = root_.append_child("testsuite");
        begin(suite_, name);
    }

    void add_test(const std::string& name, bool failed, const std::string& summary,
                  const std::string& details) {
        pugi::xml_node test = suite_.append_child("testcase");
        test.append_attribute("classname") = suite_.attribute("name").value();
        test.append_attribute("name") = xml_safe(name).c_str();
        pugi::xml_node note = test.append_child(failed ? "failure" : "system-out");
        if (failed) note.append_attribute("message") = xml_safe(summary).c_str();
        note.text() = xml_safe(summary + details).c_str();
        for (const pugi::xml_node group : {root_, suite_}) {
            group.attribute("tests") = group.attribute("tests").as_int() + 1;
            group.attribute("failures") = group.attribute("failures").as_int() + (failed ? 1 : 0);
        }
    }

    std::string text() const {
        std::ostringstream stream;
        document_.save(stream, "  ");
        return stream.str();
    }

private:
    static void begin(pugi::xml_node group, const std::string& name) {
        group.append_attribute("name") = xml_safe(name).c_str();
        for (const char* count : {"tests", "failures", "errors"}) group.append_attribute(count) = 0;
    }

    pugi::xml_document document_;
    pugi::xml_node root_;
    pugi::xml_node suite_;
};

}  // namespace

std::string marks_junit(const MarkSheet& sheet) {
    const Challenge& challenge = sheet.run.opposition.challenge();
    JunitReport report(challenge.title);
    const auto fail_all = [&](const std::string& name, const std::string& summary,
                              const std::string& details) {
        report.add_suite(name);
        for (const Goal& goal : challenge.goals) report.add_test(goal.name, true, summary, details);
    };
    for (const MarkedCandidate& candidate : sheet.candidates) {
        if (!candidate.marks) {
            fail_all(candidate.entrant->name, "It has battles still to play", "");
            continue;
        }
        report.add_suite(candidate.entrant->name);
        for (size_t number = 0; number < challenge.goals.size(); ++number) {
            const Goal& goal = challenge.goals[number];
            const GoalMark& mark = candidate.marks->goals[number];
            const std::string needs = goal.has_mark() ? ", and must be " + mark_text(goal) : "";
            std::string details =
                '\n' + fault_remarks(mark) + ' ' + repeat_remark(*candidate.marks, !sheet.database.empty());
            if (mark.is_missed())
                details += "\nTo watch its worst round:\n  " + watch_command(sheet, candidate, number);
            report.add_test(goal.name, mark.is_missed(),
                            fmt::format("{} is {}{}: {}", goal.measure->name, value_text(mark.value), needs,
                                        verdict_text(mark)),
                            details);
        }
    }
    for (const Rejection& rejection : sheet.run.candidates.rejected)
        fail_all(rejection.name, "It did not play", ": " + rejection.reason);
    return report.text();
}

}  // namespace tankyard::arena
