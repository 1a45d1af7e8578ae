#include <algorithm>
#include <cmath>

#include "support/text.hpp"
#include "tournament/report/overview_html.hpp"
#include "tournament/report/wording.hpp"
#include "web/page.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t podium_places = 3;

/// Draws the figure that decides the rank, with its interval.
class ErrorBars {
public:
    explicit ErrorBars(const Standings& standings) : by_aps_(standings.ranked_by == RankedBy::aps) {
        if (by_aps_) return;
        low_ = high_ = 1500;
        for (const Standing& row : standings.rows) {
            low_ = std::min(low_, std::floor(row.figures.rating.value / 100) * 100 - 100);
            high_ = std::max(high_, std::ceil(row.figures.rating.value / 100) * 100 + 100);
        }
    }

    Html heading() const {
        return html(R"(<th class="scale"><div><span>{}</span>{}, 95% interval<span>{}</span></div></th>)",
                    low_, by_aps_ ? "APS" : "Rating", high_);
    }

    Html cell(const Standing& row) const {
        if (row.figures.battles == 0) return html(R"(<td class="scale"></td>)");
        const Estimate& estimate = by_aps_ ? row.figures.aps : row.figures.rating;
        const double value = estimate.value;
        const Html interval = estimate.ci
                                  ? html(R"(<i style="left:{:.1f}%;right:{:.1f}%"></i>)",
                                         percent(value - *estimate.ci), 100 - percent(value + *estimate.ci))
                                  : Html{};
        return html(R"(<td class="scale"><div class="bar"><b style="width:{:.1f}%"></b>{}</div></td>)",
                    percent(value), interval);
    }

private:
    double percent(double value) const { return std::clamp((value - low_) / (high_ - low_), 0.0, 1.0) * 100; }

    bool by_aps_;
    double low_ = 0;
    double high_ = 100;
};

/// For each pair of ranks, in the order of pair_index(): the score of the lower in the table against the
/// higher, in tenths and plus one, as two digits in base 32. Zero means that they have not met.
std::string packed_pair_scores(const Report& report) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
    const std::vector<Standing>& rows = report.standings.rows;
    std::string packed;
    for (size_t lower = 1; lower < rows.size(); ++lower) {
        for (size_t higher = 0; higher < lower; ++higher) {
            const ShareSample shares = report.tally.between(rows[lower].entrant, rows[higher].entrant).shares;
            const auto code =
                static_cast<size_t>(shares.count() == 0 ? 0 : std::lround(shares.mean() * 10) + 1);
            packed += {digits[code / digits.size()], digits[code % digits.size()]};
        }
    }
    return packed;
}

Html hardest_opponent_html(const Report& report, const Standing& row) {
    const std::vector<size_t> worst = hardest_opponents(report, row.entrant);
    if (worst.empty()) return {};
    return html(R"(<bdi title="{0}">{0}</bdi> <small>{1:.1f}</small>)",
                report.plan.entrants[worst.front()].name,
                report.tally.between(row.entrant, worst.front()).shares.mean());
}

/// A narrow screen keeps only the score and what decides the rank.
const char* class_of_column(const ReportColumn& column, RankedBy ranked_by) {
    const std::string_view title = column.title;
    const std::string_view deciding = ranked_by == RankedBy::points   ? "Points"
                                      : ranked_by == RankedBy::rating ? "Rating"
                                                                      : "APS";
    return title == deciding ? "main" : title == "APS" ? "" : "extra";
}

std::string podium_figure(const Standing& row, RankedBy ranked_by) {
    if (ranked_by == RankedBy::rating) return fmt::format("rating {:.0f}", row.figures.rating.value);
    if (ranked_by == RankedBy::aps) return fmt::format("APS {:.2f}", row.figures.aps.value);
    return "";
}

}  // namespace

Html podium_html(const Report& report, const SiteLinks& links) {
    const std::vector<Standing>& rows = report.standings.rows;
    Html steps;
    for (size_t place = 0; place < std::min(rows.size(), podium_places) && rows[place].figures.battles > 0;
         ++place) {
        const Standing& row = rows[place];
        const bool shares_with_next =
            place + 1 == podium_places && rows.size() > podium_places && rows[place + 1].rank == row.rank;
        steps += filled(
            "podium_step.html",
            {{"rank", html("{}", row.rank)},
             {"name", name_html(report.plan, links, row.entrant)},
             {"figure",
              escaped(shares_with_next ? "and others" : podium_figure(row, report.standings.ranked_by))}});
    }
    return steps.empty() ? steps : html("<ol class=\"podium\">\n{}</ol>\n", steps);
}

Html standings_html(const Report& report, const SiteLinks& links) {
    const std::vector<ReportColumn> columns = report_columns(report);
    const RankedBy ranked_by = report.standings.ranked_by;
    const ErrorBars bars(report.standings);
    Html headings = bars.heading();
    Html legend;
    for (const ReportColumn& column : columns) {
        headings += html(R"(<th class="{}" title="{}"><button>{}</button></th>)",
                         class_of_column(column, ranked_by), column.meaning, column.title);
        if (*column.meaning != '\0') legend += html("<dt>{}</dt><dd>{}</dd>\n", column.title, column.meaning);
    }
    Html rows;
    for (const Standing& row : report.standings.rows) {
        rows += html(R"(<tr class="place-{0}"><td class="rank">{0}<span class="level">{1}</span></td>)",
                     row.rank, row.level_with_next ? "~" : "");
        rows += html(R"(<td class="name{}" title="{}">{}</td>{})",
                     report.plan.entrants[row.entrant].submission.fell_back ? " fell-back" : "", row.name,
                     name_html(report.plan, links, row.entrant), bars.cell(row));
        for (const ReportColumn& column : columns)
            rows +=
                html(R"(<td class="{}">{}</td>)", class_of_column(column, ranked_by), cell_text(column, row));
        rows += html("<td class=\"worst extra\">{}</td></tr>\n", hardest_opponent_html(report, row));
    }
    return filled("standings.html", {{"headings", headings},
                                     {"rows", rows},
                                     {"notes", escaped(joined(report_notes(report), " "))},
                                     {"legend", legend}});
}

Html heat_map_html(const Report& report) {
    return filled("heat_map.html", {{"pairs", {packed_pair_scores(report)}}});
}

}  // namespace tankyard::arena
