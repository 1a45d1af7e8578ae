#include <fmt/format.h>

#include <algorithm>
#include <report_assets.hpp>

#include "support/text.hpp"
#include "tournament/report/wording.hpp"

namespace tankyard::arena {
namespace {

std::string html_escaped(std::string_view text) {
    std::string safe;
    for (const char byte : printable_lines(text)) {
        switch (byte) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            default: safe += byte;
        }
    }
    return safe;
}

std::string element(std::string_view tag, std::string_view text) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, html_escaped(text));
}

std::string html_section(std::string_view title, std::string_view id, const std::string& body) {
    return body.empty()
               ? ""
               : fmt::format("<section id=\"{}\">\n{}{}</section>\n", id, element("h2", title), body);
}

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

    std::string heading() const {
        return fmt::format(
            R"(<th class="scale"><div><span>{}</span>{} and 95% interval<span>{}</span></div></th>)", low_,
            by_aps_ ? "APS" : "Rating", high_);
    }

    std::string cell(const Standing& row) const {
        if (row.figures.battles == 0) return "<td></td>";
        const auto [value, ci] = by_aps_ ? row.figures.aps : row.figures.rating;
        const std::string bar = ci ? fmt::format(R"(<i style="left:{:.1f}%;right:{:.1f}%"></i>)",
                                                 percent(value - *ci), 100 - percent(value + *ci))
                                   : "";
        return fmt::format(R"(<td><div class="bar">{}<b style="left:{:.1f}%"></b></div></td>)", bar,
                           percent(value));
    }

private:
    double percent(double value) const { return std::clamp((value - low_) / (high_ - low_), 0.0, 1.0) * 100; }

    bool by_aps_;
    double low_ = 0;
    double high_ = 100;
};

std::string worst_opponents_html(const Report& report, const Standing& row) {
    std::vector<std::string> worst;
    for (const size_t opponent : worst_opponents(report.tally, row.entrant, worst_opponents_shown)) {
        worst.push_back(fmt::format("<span>{} <small>{:.1f}</small></span>",
                                    html_escaped(report.plan.entrants[opponent].name),
                                    report.tally.between(row.entrant, opponent).shares.mean()));
    }
    return joined(worst, " ");
}

std::string standings_html(const Report& report) {
    const std::vector<ReportColumn> columns = report_columns(report);
    const ErrorBars bars(report.standings);
    std::string html =
        R"(<div class="wide"><table><thead><tr><th aria-sort="ascending"><button>Rank</button></th>)"
        R"(<th class="name"><button>Bot</button></th>)" +
        bars.heading();
    std::string legend;
    for (const ReportColumn& column : columns) {
        html += fmt::format(R"(<th title="{}"><button>{}</button></th>)", html_escaped(column.meaning),
                            column.title);
        if (*column.meaning != '\0') legend += element("dt", column.title) + element("dd", column.meaning);
    }
    html += "<th class=\"worst\">Worst opponents, and its score</th></tr></thead>\n<tbody>\n";
    size_t rank = 0;
    for (const Standing& row : report.standings.rows) {
        html += fmt::format(R"(<tr><td>{}<span class="level">{}</span></td><td class="name">{}</td>{})",
                            ++rank, row.level_with_next ? "~" : "", html_escaped(row.name), bars.cell(row));
        for (const ReportColumn& column : columns) html += fmt::format("<td>{}</td>", cell_text(column, row));
        html += fmt::format("<td class=\"worst\">{}</td></tr>\n", worst_opponents_html(report, row));
    }
    return html + "</tbody></table></div>\n<dl class=\"legend\">\n" + legend + "</dl>\n";
}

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

std::string heat_map_html(const Report& report) {
    return R"(<p>Each row is a bot's share of the points against the bot of each column's rank: )"
           R"(<span class="key lost">0</span> <span class="key even">50</span> <span class="key won">100</span>. )"
           R"(Blank if they have not met.</p>
<p id="reading" aria-live="polite">Point at a square to read it.</p>
<canvas role="img" aria-label="Head-to-head scores"></canvas>
<script type="text/plain" id="pairs">)" +
           packed_pair_scores(report) + "</script>\n";
}

std::string stages_html(const Report& report) {
    std::string html;
    for (size_t stage = 0; stage < report.standings.bracket.size(); ++stage) {
        const std::vector<BracketMatch>& matches = report.standings.bracket[stage];
        html += fmt::format("<details{}>{}<ul>\n", matches.size() <= 4 ? " open" : "",
                            element("summary", stage_title(report, stage)));
        for (const BracketMatch& match : matches) html += element("li", match_text(report.plan, match));
        html += "</ul></details>\n";
    }
    return html;
}

std::string faults_html(const Report& report) {
    std::string html;
    for (const Standing& row : report.standings.rows) {
        if (!row.faults.empty()) html += element("h3", row.name);
        for (const FaultSummary& faults : row.faults)
            html += element("p", fault_text(report.plan, row, faults));
    }
    return html;
}

std::string rejected_html(const Report& report) {
    std::string html;
    for (const Rejection& rejection : report.plan.rejected) {
        html += element("h3", rejection.name) + element("pre", rejection.reason);
    }
    return html;
}

}  // namespace

std::string report_html(const Report& report) {
    return fmt::format(
        R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Tankyard rankings</title>
<style>
{}</style>
</head>
<body>
<h1>Tankyard rankings</h1>
{}{}<section id="standings">
<input type="search" placeholder="Find a bot" aria-label="Find a bot">
{}</section>
{}{}{}{}<script>
{}</script>
</body>
</html>
)",
        report_css, element("p", report_headline(report)), element("p", joined(report_notes(report), " ")),
        standings_html(report), html_section("Head to head", "heat", heat_map_html(report)),
        html_section("Matches", "stages", stages_html(report)),
        html_section("Faults", "faults", faults_html(report)),
        html_section("Rejected", "rejected", rejected_html(report)), report_js);
}

}  // namespace tankyard::arena
