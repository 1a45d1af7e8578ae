#include "tournament/publish/feedback.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "tournament/publish/entrant_html.hpp"
#include "tournament/publish/weaknesses.hpp"
#include "tournament/report/wording.hpp"
#include "tournament/rerun/stored_bots.hpp"
#include "tournament/schedule/match_names.hpp"

namespace tankyard::arena {
namespace {

Html poor_rounds_html(const PublishedRun& published, const EntrantHistory& history, bool has_viewer) {
    Html rows;
    for (const PlayedRound& round : history.poor_rounds) {
        const bool can_watch = has_viewer && round.battle == history.worst->id;
        rows += html(
            "<tr><td class=\"name\">{}</td><td class=\"muted\">{}</td><td>{}</td><td>{:.0f} to "
            "{:.0f}{}</td></tr>\n",
            name_html(published.plan(), {}, round.opponent), published.battle_name(round.battle),
            can_watch ? html("<a href=\"#round={0}&amp;turn=0\">Watch {0}</a>", round.round)
                      : html("{}", round.round),
            round.score, round.opponent_score,
            round.place == 0 ? html("<br><small>forfeit</small>") : Html{});
    }
    if (rows.empty()) return rows;
    return html(
        "<table><thead><tr><th "
        "class=\"name\">{}</th><th>Battle</th><th>Round</th><th>Points</th></tr></thead>\n"
        "<tbody>\n{}</tbody></table>\n",
        published.plan().format().has_melees ? "Best opponent" : "Against", rows);
}

Html worst_battle_html(const PublishedRun& published, const EntrantHistory& history,
                       const ChosenBattle& battle) {
    Html links;
    for (const PlayedRound& round : history.poor_rounds_of_worst)
        links += html("{0}<a href=\"#round={1}&amp;turn=0\">round {1}</a>",
                      links.empty() ? "Go to its worst: " : ", ", round.round);
    return html("<p class=\"muted\">Battle {}. {}</p>\n{}", published.battle_name(battle.summary.id), links,
                battle.viewer);
}

/// Of its last match: "Lost: Semi-final 2".
std::string cup_result(const PublishedRun& cup, size_t entrant) {
    const Bracket& bracket = cup.report().standings.bracket;
    std::string result;
    for (size_t stage = 0; stage < bracket.size(); ++stage) {
        for (size_t number = 0; number < bracket[stage].size(); ++number) {
            const BracketMatch& match = bracket[stage][number];
            if (match.first != entrant && match.second != entrant) continue;
            const char* verb = !match.winner ? "To play" : match.winner == entrant ? "Won" : "Lost";
            result = fmt::format("{}: {}", verb, match_name(cup.plan(), stage, number));
        }
    }
    return result;
}

class TournamentMarks {
public:
    explicit TournamentMarks(const FeedbackSources& sources)
        : sources_(sources), graded_(sources.graded), figures_(report_columns(graded_.report())) {
        PageNames pages(false);
        for (const Plan& plan : sources.runs) participants_of(plan.entrants, plan.rejected, pages);
        const auto participants_in = [&](const PublishedRun& run) {
            return participants_of(run.private_plan().entrants, run.private_plan().rejected, pages);
        };
        participants_ = participants_in(graded_);
        for (const Participant& participant : participants_) graded_keys_.insert(participant.student.key);
        if (!sources.cup) return;
        for (const Participant& participant : participants_in(*sources.cup)) {
            in_cup_.emplace(participant.student.key, participant);
            if (!graded_keys_.contains(participant.student.key)) participants_.push_back(participant);
        }
    }

    PublishedFiles files() const {
        return private_files(participants_, {columns(), graded_.unfinished(),
                                             [this](const Participant& one, const NameFilter& filter) {
                                                 return marks_of(one, filter);
                                             }});
    }

private:
    std::vector<GradeColumn> columns() const {
        std::vector<GradeColumn> columns{{"Rank", 0, 8}};
        for (const ReportColumn& figure : figures_) {
            const std::string title = figure.title;
            columns.push_back({title == "±" ? columns.back().title + " ±" : title, figure.decimals});
        }
        if (sources_.cup) columns.insert(columns.end(), {{"Cup rank"}, {"Cup result", 0, 28}});
        return columns;
    }

    static std::optional<double> rank_of(const Standing& row) {
        return row.figures.battles > 0 ? std::optional(static_cast<double>(row.rank)) : std::nullopt;
    }

    Marks marks_of(const Participant& participant, const NameFilter& filter) const {
        const bool is_graded = graded_keys_.contains(participant.student.key);
        const std::string& title = graded_.plan().title;
        Marks marks;
        marks.place = html("Did not play in {}", isolated(title.empty() ? "the tournament" : title));
        if (is_graded && participant.entrant) add_results(marks, participant, filter);
        marks.cells.resize(figures_.size() + 1);
        if (sources_.cup) add_cup(marks, participant, filter);

        if (participant.entrant ||
            (!participant.rejection->is_absent() && !participant.submission->students.empty())) {
            marks.shown_as = sources_.names.shown_name((is_graded ? graded_ : *sources_.cup).private_plan(),
                                                       participant.entry, *participant.submission);
            if (marks.shown_as != participant.student.name)
                marks.place +=
                    html(". On the site, your entry is <b id=\"alias\">{}</b>.", isolated(marks.shown_as));
        }
        return marks;
    }

    void add_results(Marks& marks, const Participant& participant, const NameFilter& filter) const {
        const Standing& row = graded_.standing_of(*participant.entrant);
        marks.cells.emplace_back(rank_of(row));
        for (const ReportColumn& figure : figures_)
            marks.cells.push_back(figure.decimals == yes_or_no ? GradeCell(cell_text(figure, row))
                                                               : GradeCell(figure.value(row)));

        const EntrantHistory& history = graded_.histories[row.entrant];
        const auto worst = std::ranges::find_if(sources_.battles, [&](const ChosenBattle& battle) {
            return history.worst && battle.summary.id == history.worst->id;
        });
        marks.has_viewer = worst != sources_.battles.end();
        marks.place = place_html(graded_, row);
        marks.summary = tiles_html(graded_, row);
        const auto side_by_side = [](const Html& one, const Html& other) {
            return html("<div class=\"columns\">{}{}</div>\n", one, other);
        };
        marks.details =
            section("faults", "Faults", faults_html(graded_, participant, filter)) +
            side_by_side(section("weaknesses", "Weaknesses", weaknesses_html(graded_, row)),
                         section("worst-rounds", "Worst rounds",
                                 poor_rounds_html(graded_, history, marks.has_viewer))) +
            section("worst-battle", "Your worst battle",
                    marks.has_viewer ? worst_battle_html(graded_, history, *worst) : Html{}) +
            side_by_side(section("opponents", "Against each opponent", opponents_html(graded_, row, {})),
                         section("statistics", "Statistics", statistics_html(graded_, row)));
    }

    void add_cup(Marks& marks, const Participant& participant, const NameFilter& filter) const {
        const PublishedRun& cup = *sources_.cup;
        const auto found = in_cup_.find(participant.student.key);
        if (found == in_cup_.end()) return;
        const Participant& player = found->second;
        Html body = notice(escaped(cup.unfinished()));
        if (player.entrant) {
            const Standing& row = cup.standing_of(*player.entrant);
            const bool is_over = cup.unfinished().empty();
            marks.cells.insert(marks.cells.end(),
                               {is_over ? rank_of(row) : std::nullopt,
                                (is_over ? "" : "Unfinished. ") + cup_result(cup, row.entrant)});
            body += html("<p><b>{}</b></p>\n{}{}", place_html(cup, row), matches_html(cup, row.entrant, {}),
                         faults_html(cup, player, filter));
        } else {
            marks.cells.insert(marks.cells.end(), {std::optional<double>(), status_of(player)});
            body += entry_messages_html(player, filter);
        }
        marks.summary += section("cup", "The cup", body);
    }

    /// Other bots know a Java robot by its class.
    std::vector<std::string> robot_names_of(const StoredEntrant& stored) const {
        std::vector<std::string> names;
        try {
            if (!bots_) bots_.emplace(sources_.database, PlayOptions{});
            const EntrantPtr entrant = bots_->entrant(stored);
            for (const BotProgram& member : entrant->members) {
                const std::string_view name = member.code->robot_name();
                names.insert(names.end(), {std::string(name), std::string(name.substr(0, name.find(' ')))});
            }
        } catch (const InputError&) {
            return {};
        }
        return names;
    }

    /// A bot is told its opponents' real names, and may repeat them in an exception.
    std::vector<std::string> hidden_names_in(const PublishedRun& run, const FaultPlace& place,
                                             size_t own) const {
        std::vector<std::string> names;
        for (const size_t number : place.lineup) {
            const StoredEntrant& other = run.private_plan().entrants[number];
            if (number == own || !was_handed_in(other.submission)) continue;
            names.insert(names.end(), other.members.begin(), other.members.end());
            names.push_back(other.name);
            if (place.example.cause != FaultCause::exception) continue;
            for (std::string& name : robot_names_of(other)) names.push_back(std::move(name));
        }
        return names;
    }

    Html fault_html(const PublishedRun& run, const FaultPlace& place, const Participant& participant,
                    const NameFilter& filter) const {
        const size_t own = *participant.entrant;
        const Fault& fault = place.example;
        const std::string_view detail = fault.detail;
        const auto line = static_cast<size_t>(source_line_in(detail).data() - detail.data());
        const Html against = place.lineup.size() == 2
                                 ? name_html(run.plan(), {}, place.lineup[place.lineup[0] == own ? 1 : 0])
                                 : escaped(counted(place.lineup.size() - 1, "other"));
        const bool is_team = run.plan().entrants[own].members.size() > 1;
        return html(
            "<p><b>{}, {}</b><span class=\"muted\">, as{} in round {}, turn {} against {}:</span></p>\n"
            "<pre>{}{}</pre>\n",
            name_of(fault.cause), counted(place.count, "time"),
            is_team ? html(" by {}", isolated(filter.filtered(fault.bot, participant))) : Html{}, fault.round,
            fault.turn, against,
            filter.filtered(detail.substr(0, line), participant, hidden_names_in(run, place, own)),
            filter.filtered(detail.substr(line), participant));
    }

    Html faults_html(const PublishedRun& run, const Participant& participant,
                     const NameFilter& filter) const {
        const FaultPlaces& faults = run.histories[*participant.entrant].faults;
        Html list;
        for (const FaultPlace& place : faults.places()) list += fault_html(run, place, participant, filter);
        if (list.empty()) return list;
        if (faults.unlisted > 0)
            list += html("<p>And {} elsewhere.</p>\n", counted(faults.unlisted, "fault"));
        return html(
            "<p>A fault forfeits its round, and a third fault in one battle forfeits the rest of that "
            "battle{}.</p>\n{}",
            faults.forfeited_battles == 0
                ? ""
                : fmt::format(", as it did in {} of {}", faults.forfeited_battles,
                              counted(run.standing_of(*participant.entrant).figures.battles, "battle")),
            list);
    }

    const FeedbackSources& sources_;
    const PublishedRun& graded_;
    std::vector<ReportColumn> figures_;
    /// The graded run's, and then those who were only in the cup.
    std::vector<Participant> participants_;
    std::set<std::string> graded_keys_;
    /// By key.
    std::map<std::string, Participant> in_cup_;
    mutable std::optional<StoredBots> bots_;
};

}  // namespace

PublishedFiles feedback_files(const FeedbackSources& sources) {
    return TournamentMarks(sources).files();
}

}  // namespace tankyard::arena
