#include "tournament/publish/ladder_html.hpp"

#include <algorithm>
#include <array>
#include <ctime>

#include "core/scene/colour.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t most_ladder_lines = 30;
/// In pixels, as in styles/charts.css.
constexpr double ladder_row_height = 24;
constexpr size_t own_chart_rows = 6;
constexpr size_t most_run_labels = 7;

/// Runs go across in percentages, so that it fits any width while its text keeps its size.
class LadderChart {
public:
    /// It has `rows` rules, for ranks that are `ranks_per_row` apart.
    LadderChart(const PublishedRun& published, size_t first_rank, size_t rows, size_t ranks_per_row)
        : runs_(published.ladder),
          first_rank_(first_rank),
          last_rank_(first_rank + (rows - 1) * ranks_per_row),
          ranks_per_row_(ranks_per_row) {}

    /// A rank below the chart stands just under its last rule.
    void add_line(size_t entrant, const std::string& name, uint32_t colour) {
        Html marks;
        for (size_t run = 0; run < runs_.size(); ++run) {
            const size_t rank = runs_[run].ranks[entrant];
            if (rank == 0) continue;
            if (const size_t before = run > 0 ? runs_[run - 1].ranks[entrant] : 0)
                marks += html(R"(<line x1="{:.1f}%" y1="{:.1f}" x2="{:.1f}%" y2="{:.1f}"/>)", x_of(run - 1),
                              y_of(before), x_of(run), y_of(rank));
            marks += html(
                R"(<circle cx="{:.1f}%" cy="{:.1f}" r="4"><title>{}: rank {} after run {} {}</title></circle>)",
                x_of(run), y_of(rank), name, rank, runs_[run].run.number, date_in_words(runs_[run].run));
        }
        lines_ += html("<g style=\"--key:#{:06x}\">{}</g>\n", colour, marks);
    }

    /// Lists it beside the chart, under those before. Bots that tie share a point but not a row of the list,
    /// so each has its rank and a dotted line to its point.
    void add_name(const Html& name, size_t rank, uint32_t colour) {
        leaders_ += html(R"(<line style="--key:#{:06x}" x1="6" y1="{:.1f}" x2="100%" y2="{:.1f}"/>)", colour,
                         y_of(rank), y_of(first_rank_ + named_++));
        names_ += html(R"(<li style="--key:#{:06x}"><span>{}</span>{}</li>)", colour, rank, name);
    }

    Html markup() const {
        const double height = y_of(last_rank_) + 1.7 * ladder_row_height;
        Html ranks;
        Html rules;
        for (size_t rank = first_rank_; rank <= last_rank_; rank += ranks_per_row_) {
            ranks += html(R"(<text x="40%" y="{:.0f}">{}</text>)", y_of(rank) + 4, rank);
            rules += html(R"(<line class="rule" x2="100%" y1="{0:.0f}" y2="{0:.0f}"/>)", y_of(rank));
        }
        const size_t stride = (runs_.size() + most_run_labels - 1) / most_run_labels;
        for (size_t run = (runs_.size() - 1) % stride; run < runs_.size(); run += stride)
            rules += html(R"(<text x="{:.1f}%" y="{:.0f}">{}{}</text>)", x_of(run), height - 4,
                          runs_.size() <= 4 ? "Run " : "", runs_[run].run.number);
        return html(
            "<div class=\"ladder\"><svg height=\"{0:.0f}\" aria-hidden=\"true\">{1}</svg>\n"
            "<svg height=\"{0:.0f}\" role=\"img\" aria-label=\"Rank after each "
            "run\">{2}\n{3}</svg>\n"
            "<svg class=\"leaders\" height=\"{0:.0f}\" aria-hidden=\"true\">{4}</svg><ol>{5}</ol></div>\n",
            height, ranks, rules, lines_, leaders_, names_);
    }

private:
    double x_of(size_t run) const {
        return 100.0 * static_cast<double>(run) / static_cast<double>(runs_.size() - 1);
    }
    double y_of(size_t rank) const {
        const double row = static_cast<double>(std::min(rank, last_rank_) - first_rank_) /
                           static_cast<double>(ranks_per_row_);
        return (row + (rank > last_rank_ ? 1.2 : 0.5)) * ladder_row_height;
    }

    const std::vector<RunRanks>& runs_;
    size_t first_rank_;
    size_t last_rank_;
    size_t ranks_per_row_;
    Html lines_;
    Html leaders_;
    Html names_;
    size_t named_ = 0;
};

}  // namespace

std::string date_in_words(const Run& run) {
    std::tm day{};
    std::array<char, 32> words{};
    if (!strptime(run.date.c_str(), "%Y-%m-%d", &day)) return "";
    return std::to_string(day.tm_mday) +
           std::string(words.data(), std::strftime(words.data(), words.size(), " %B %Y", &day));
}

Html ladder_html(const PublishedRun& published, const SiteLinks& links) {
    if (published.ladder.size() < 2) return {};
    const std::vector<Standing>& rows = published.report().standings.rows;
    const size_t count = std::min(rows.size(), most_ladder_lines);
    LadderChart chart(published, 1, count, 1);
    for (size_t place = 0; place < count && rows[place].figures.battles > 0; ++place) {
        const uint32_t colour = theme::side_colours.at(place % theme::side_colours.size());
        chart.add_line(rows[place].entrant, rows[place].name, colour);
        chart.add_name(name_html(published.plan(), links, rows[place].entrant), rows[place].rank, colour);
    }
    return chart.markup();
}

Html ladder_html(const PublishedRun& published, size_t entrant) {
    std::vector<size_t> ranks;
    for (const RunRanks& run : published.ladder) {
        if (run.ranks[entrant] > 0) ranks.push_back(run.ranks[entrant]);
    }
    if (ranks.size() < 2) return {};
    const auto [best, worst] = std::ranges::minmax(ranks);
    const size_t step = (worst - best) / (own_chart_rows - 1) + 1;
    LadderChart chart(published, best, (worst - best + step - 1) / step + 1, step);
    chart.add_line(entrant, published.plan().entrants[entrant].name, theme::side_colours.front());
    return chart.markup();
}

}  // namespace tankyard::arena
