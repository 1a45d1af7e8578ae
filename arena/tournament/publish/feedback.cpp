#include "tournament/publish/feedback.hpp"

#include <algorithm>

#include "course/name_keys.hpp"
#include "tournament/publish/entrant_html.hpp"
#include "tournament/report/wording.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

/// In the order of their own names.
std::vector<Participant> participants_in(const PublishedRun& published) {
    std::multimap<std::string, Participant> sorted;
    const auto add = [&](const Participant& one) {
        sorted.emplace(name_key(one.own_name()) + ' ' + one.name, one);
    };
    for (const Standing& row : published.report().standings.rows)
        add({row.name, published.plan().entrants[row.entrant].submission, &row});
    for (const Rejection& rejection : published.plan().rejected)
        add({rejection.name, rejection.submission, nullptr, &rejection});
    std::vector<Participant> participants;
    PageNames names(false);
    for (auto& [key, participant] : sorted) {
        participant.page = names.file_for(participant.own_name());
        participants.push_back(participant);
    }
    return participants;
}

/// Its first line is a sentence, and the rest a compiler's.
Html message_html(const std::string& message) {
    const size_t end = message.find('\n');
    const Html sentence = html("<p>{}</p>\n", message.substr(0, end));
    return end == message.npos ? sentence : sentence + html("<pre>{}</pre>\n", message.substr(end + 1));
}

Html messages_html(const Participant& participant) {
    const Submission& submission = participant.submission;
    Html messages;
    if (!submission.file.empty())
        messages += html("<p><span class=\"muted\">Handed in:</span> {}</p>\n", submission.file);
    if (participant.rejection && participant.rejection->is_absent()) {
        messages +=
            html("<p>No entry was found under your name, so it counts as if you handed in nothing.</p>\n");
    } else if (participant.rejection) {
        messages += message_html(participant.rejection->reason);
        messages +=
            html("<p class=\"muted\"><code>tankyard check</code> tries a bot before you hand it in.</p>\n");
    }
    if (!submission.note.empty()) messages += message_html(submission.note);
    return messages;
}

Html poor_rounds_html(const PublishedRun& published, const EntrantHistory& history, bool has_viewer) {
    Html rows;
    for (const PlayedRound& round : history.poor_rounds) {
        const bool can_watch = has_viewer && round.battle == history.worst->id;
        rows += html("<tr><td class=\"name\">{}</td><td>{}</td><td>{}</td><td>{:.0f} to {:.0f}{}</td></tr>\n",
                     published.plan().entrants[round.opponent].name, round.battle,
                     can_watch ? html("<a href=\"#round={0}&amp;turn=0\">Watch {0}</a>", round.round)
                               : html("{}", round.round),
                     round.score, round.opponent_score, round.place == 0 ? ", forfeit" : "");
    }
    if (rows.empty()) return history.worst ? html("<p>It lost no round on points.</p>\n") : rows;
    return html(
        "<table><thead><tr><th "
        "class=\"name\">Against</th><th>Battle</th><th>Round</th><th>Points</th></tr></thead>\n<tbody>\n{}</"
        "tbody></table>\n",
        rows);
}

Html worst_battle_html(const EntrantHistory& history, const ChosenBattle& battle) {
    Html links;
    for (const PlayedRound& round : history.poor_rounds_of_worst)
        links += html("{0}<a href=\"#round={1}&amp;turn=0\">round {1}</a>",
                      links.empty() ? "Its worst were " : ", ", round.round);
    return html("<p class=\"muted\">Battle {}. {}</p>\n{}", battle.summary.id, links, battle.viewer);
}

std::string feedback_page(const PublishedRun& published, const Participant& participant,
                          const std::vector<ChosenBattle>& battles) {
    std::map<std::string_view, Html> slots{
        {"name", escaped(participant.own_name())},
        {"place", html("Did not play in {}",
                       published.plan().title.empty() ? "the tournament" : published.plan().title)},
        {"messages", section("messages", "Your entry", messages_html(participant))}};
    for (const char* slot :
         {"tiles", "faults", "weaknesses", "worst_rounds", "viewer", "opponents", "statistics"})
        slots[slot];
    if (participant.standing) {
        const Standing& row = *participant.standing;
        const EntrantHistory& history = published.histories[row.entrant];
        const auto worst = std::ranges::find_if(battles, [&](const ChosenBattle& battle) {
            return history.worst && battle.summary.id == history.worst->id;
        });
        Html faults;
        for (const FaultSummary& summary : row.faults)
            faults += html("<pre>{}</pre>\n", fault_text(published.plan(), row, summary));
        Html weaknesses;
        for (const std::string& weakness : weaknesses_of(published, row))
            weaknesses += html("<p>{}</p>\n", weakness);
        slots["place"] = html("{}{}", place_text(published, row),
                              row.name == participant.own_name() ? "" : ", as " + row.name);
        slots["tiles"] = tiles_html(published, row);
        slots["faults"] = section("faults", "Faults", faults);
        slots["weaknesses"] = section("weaknesses", "Weaknesses", weaknesses);
        slots["worst_rounds"] = section("worst-rounds", "Worst rounds",
                                        poor_rounds_html(published, history, worst != battles.end()));
        if (worst != battles.end())
            slots["viewer"] =
                section("worst-battle", "Your worst battle", worst_battle_html(history, *worst));
        slots["opponents"] =
            section("opponents", "Against each opponent", opponents_html(published, row, {}));
        slots["statistics"] = section("statistics", "Statistics", statistics_html(published, row));
    }
    return page_text({.title = "Feedback for " + participant.own_name(),
                      .body = filled("feedback.html", slots),
                      .navigation = html("<span class=\"tag\">Private</span>"),
                      .has_viewer = !slots["viewer"].empty()});
}

}  // namespace

PublishedFiles feedback_files(const PublishedRun& published, const std::vector<ChosenBattle>& battles) {
    const std::vector<Participant> participants = participants_in(published);
    PublishedFiles files{{"grades.xlsx", grades_workbook(published, participants)}};
    for (const Participant& participant : participants)
        files[participant.page] = feedback_page(published, participant, battles);
    return files;
}

}  // namespace tankyard::arena
