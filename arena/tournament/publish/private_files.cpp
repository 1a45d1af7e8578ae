#include "tournament/publish/private_files.hpp"

#include "support/text.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

/// Its first line is a sentence, and the rest a compiler's.
Html message_html(const std::string& message) {
    const size_t end = message.find('\n');
    const Html sentence = html("<p>{}</p>\n", message.substr(0, end));
    return end == message.npos ? sentence : sentence + html("<pre>{}</pre>\n", message.substr(end + 1));
}

/// The notes and the reason, without a compiler's lines.
std::string remarks_on(const Participant& participant, const Marking& marking) {
    const auto first_line = [](const std::string& text) {
        const std::string line = text.substr(0, text.find('\n'));
        return line.ends_with(':') ? line + " see the feedback" : line;
    };
    std::vector<std::string> remarks{participant.entrant ? marking.unfinished : "",
                                     first_line(participant.submission->note)};
    if (const Rejection* rejection = participant.rejection) {
        const bool is_undecided = rejection->status == EntryStatus::undecided;
        remarks.push_back(is_undecided ? joined(split(rejection->reason, '\n'), " ")
                                       : first_line(rejection->reason));
    }
    std::erase(remarks, "");
    return joined(remarks, " ");
}

std::vector<GradeColumn> grade_columns(const Marking& marking) {
    std::vector<GradeColumn> columns{{"Name", 0, 24}, {"Id", 0, 12}, {"Shown as", 0, 24}, {"Status", 0, 24}};
    columns.insert(columns.end(), marking.columns.begin(), marking.columns.end());
    for (const char* title : {"File", "Remarks", "Feedback", "Flags"}) columns.push_back({title, 0, 36});
    for (const char* title : {"Group", "Login"}) columns.push_back({title, 0, 20});
    return columns;
}

std::vector<GradeCell> grade_row(const Participant& participant, const Marking& marking, Marks marks) {
    const Submission& submission = *participant.submission;
    const bool is_unfinished = participant.entrant && !marking.unfinished.empty();
    std::vector<GradeCell> row{participant.student.name, participant.student.id, marks.shown_as,
                               is_unfinished ? "Unfinished run" : status_of(participant)};
    marks.cells.resize(marking.columns.size());
    row.insert(row.end(), marks.cells.begin(), marks.cells.end());
    row.insert(
        row.end(),
        {submission.file, remarks_on(participant, marking), participant.page, joined(submission.flags, "; "),
         submission.students.size() > 1 ? participant.entry : "", participant.student.login});
    return row;
}

std::string feedback_page(const Participant& participant, const Marking& marking, const Marks& marks,
                          const NameFilter& filter) {
    const Html messages = section("messages", "Your entry", entry_messages_html(participant, filter));
    const Html body = filled("feedback.html", {{"name", isolated(participant.student.name)},
                                               {"place", marks.place},
                                               {"notice", notice(escaped(marking.unfinished))},
                                               {"summary", marks.summary},
                                               {"messages", messages},
                                               {"details", marks.details}});
    return page_text({.title = "Feedback for " + participant.student.name,
                      .body = body,
                      .navigation = html("<span class=\"tag\">Private</span>"),
                      .has_viewer = marks.has_viewer});
}

}  // namespace

Html entry_messages_html(const Participant& participant, const NameFilter& filter) {
    const Submission& submission = *participant.submission;
    const Rejection* rejection = participant.rejection;
    if (rejection && rejection->is_absent())
        return html("<p>No entry was found under your name, so it counts as if you handed in nothing.</p>\n");
    const bool is_undecided = rejection && rejection->status == EntryStatus::undecided;
    // The reason then names entries that may be other students'.
    if (is_undecided && (submission.file.empty() || submission.students.empty()))
        return html(
            "<p>It is not clear which entry is yours, so none played. Your teacher can settle that.</p>\n");
    Html messages;
    if (!submission.file.empty())
        messages += html("<p><span class=\"muted\">Handed in:</span> {}</p>\n",
                         isolated(filter.filtered(submission.file, participant)));
    if (submission.students.size() > 1)
        messages += html("<p>It is the entry of a group of {}, who all have this result.</p>\n",
                         submission.students.size());
    if (rejection) {
        messages += message_html(filter.filtered(rejection->reason, participant));
        messages += is_undecided
                        ? html("<p>Tell your teacher which bot should play.</p>\n")
                        : html(
                              "<p class=\"muted\"><code>tankyard check</code> tries a bot before you hand "
                              "it in.</p>\n");
    }
    if (!submission.note.empty()) messages += message_html(filter.filtered(submission.note, participant));
    return messages;
}

PublishedFiles private_files(const std::vector<Participant>& participants, const Marking& marking) {
    const NameFilter filter(participants);
    PublishedFiles files;
    std::vector<std::vector<GradeCell>> rows;
    for (const Participant& participant : participants) {
        Marks marks = marking.marks_of(participant, filter);
        files[participant.page] = feedback_page(participant, marking, marks, filter);
        rows.push_back(grade_row(participant, marking, std::move(marks)));
    }
    files[grades_file] = grades_workbook(grade_columns(marking), rows);
    return files;
}

}  // namespace tankyard::arena
