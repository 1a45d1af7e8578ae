#include <fmt/format.h>

#include "tournament/schedule/match_names.hpp"
#include "window/show/screens.hpp"

namespace tankyard::arena::window {
namespace {

/// So the first column has at most eight matches.
constexpr size_t max_columns = 4;
constexpr double column_gap = 32;

class BracketPainter {
public:
    BracketPainter(const Cast& cast, const ShowMatch* latest, KnownBracket before, KnownBracket after,
                   double seconds)
        : cast_(cast),
          latest_(latest),
          before_(std::move(before)),
          after_(std::move(after)),
          filled_(eased(seconds, 0.9, 0.7)) {}

    void draw(Box box) const {
        const size_t stages = after_.size();
        const size_t columns = std::min(stages, max_columns);
        const size_t first_stage = std::min(latest_ ? latest_->stage : 0, stages - columns);
        const size_t first_matches = size_t{1} << (columns - 1);
        const size_t part = latest_ && latest_->stage == first_stage ? latest_->index / first_matches : 0;
        const double pitch = std::min((box.width + column_gap) / static_cast<double>(columns), 420.0);
        box = Box::around(box.centre(), pitch * static_cast<double>(columns) - column_gap, box.height);
        const double height = std::min((box.height - 30) / static_cast<double>(first_matches) - 8, 96.0);
        for (size_t column = 0; column < columns; ++column) {
            const size_t stage = first_stage + column;
            const size_t matches = first_matches >> column;
            Box lane = box.take_left(pitch - column_gap, column_gap);
            text(lane.take_top(24, 6), capitals(stage_name(cast_.plan, stage)), Face::strong, theme::muted,
                 Align::centre);
            const double spacing = lane.height / static_cast<double>(matches);
            for (size_t i = 0; i < matches; ++i) {
                const size_t index = part * matches + i;
                const Box slot =
                    Box{lane.x, lane.y + spacing * static_cast<double>(i), lane.width, spacing}.with_height(
                        height);
                if (matches > 1) draw_link(slot, (i % 2 == 0 ? spacing : -spacing) / 2, stage, index);
                draw_slot(slot, stage, index);
            }
            if (!is_for_third_place(cast_.plan, stage, 1)) continue;
            draw_slot(lane.take_bottom(height, 4), stage, 1);
            text(lane.take_bottom(24), "THIRD PLACE", Face::strong, theme::muted, Align::centre);
        }
    }

private:
    /// 1 for what was known before, and rising from 0 for what the latest match decided.
    double presence(bool before, bool after) const { return before ? 1 : after ? filled_ : 0; }

    double decided(size_t stage, size_t index) const {
        return presence(before_[stage][index].winner.has_value(), after_[stage][index].winner.has_value());
    }

    void draw_link(Box slot, double drop, size_t stage, size_t index) const {
        const Vec2 from = slot.at(1, 0.5);
        const double middle = from.x + column_gap / 2;
        polyline(
            std::array<Vec2, 4>{
                {from, {middle, from.y}, {middle, from.y + drop}, {from.x + column_gap, from.y + drop}}},
            theme::hairline.mixed(theme::accent, 0.7 * decided(stage, index)), 2.5);
    }

    void draw_slot(Box slot, size_t stage, size_t index) const {
        const bool is_latest = latest_ && latest_->stage == stage && latest_->index == index;
        fill(slot,
             theme::raised.faded(after_[stage][index].entrants[0] || after_[stage][index].entrants[1] ? 1
                                                                                                      : 0.4),
             10);
        if (is_latest) outline(slot, theme::accent, 10, 2);
        slot = slot.inset(14, 4);
        draw_side(slot.take_top(slot.height / 2), stage, index, 0);
        draw_side(slot, stage, index, 1);
    }

    void draw_side(Box row, size_t stage, size_t index, size_t side) const {
        const KnownMatch& match = after_[stage][index];
        const Face face = row.height > 34 ? Face::heading : Face::strong;
        const std::optional<size_t> entrant = match.entrants[side];
        if (!entrant) return void(text(row, match.bye ? "bye" : "", Face::body, theme::faint));
        const double arrived = presence(before_[stage][index].entrants[side].has_value(), true);
        const double result = decided(stage, index);
        const Colour verdict = entrant == match.winner ? theme::accent : theme::faint;
        const Box figure = row.take_right(row.height > 34 ? 64 : 48, 4);
        if (match.share && result > 0) {
            text(figure, fmt::format("{:.1f}", side == 0 ? *match.share : 100 - *match.share), face,
                 verdict.faded(result), Align::right);
        }
        if (arrived == 0) return;
        row.x -= 24 * (1 - arrived);
        if (const std::string seed = cast_.seed(*entrant); !seed.empty())
            text(row.take_left(28), seed, Face::body, theme::muted.faded(arrived));
        const std::string& name = cast_.name(*entrant);
        name_text(row, name, face_that_fits(row.width, name, {face, Face::strong, Face::small_strong}),
                  theme::ink.mixed(verdict, result).faded(arrived));
    }

    const Cast& cast_;
    const ShowMatch* latest_;
    KnownBracket before_;
    KnownBracket after_;
    double filled_;
};

}  // namespace

void bracket_screen(Box page, const Cast& cast, const Bracket& bracket, std::span<const ShowMatch> seen,
                    double seconds) {
    const ShowMatch* latest = seen.empty() ? nullptr : &seen.back();
    KnownBracket after = known_bracket(cast.plan, bracket, seen);
    page = page.inset(30, 0);
    if (latest) {
        std::vector<std::string> names;
        const KnownMatch& match = after[latest->stage][latest->index];
        names.reserve(match.entrants.size());
        for (const auto& entrant : match.entrants) names.push_back(cast.name(*entrant));
        const char* outcome = latest->stage + 1 < after.size() ? "goes through"
                              : latest->index == 0             ? "wins the final"
                                                               : "takes third place";
        screen_heading(
            page, fmt::format("{} {}", short_name(cast.name(*match.winner), names), outcome),
            fmt::format("{} · share of the points{}", latest->name,
                        latest->battles > 1 ? fmt::format(" over {} battles", latest->battles) : ""));
    } else {
        screen_heading(page, "The draw");
    }
    KnownBracket before = known_bracket(cast.plan, bracket, seen.first(seen.size() - (latest ? 1 : 0)));
    BracketPainter(cast, latest, std::move(before), std::move(after), seconds).draw(page);
}

}  // namespace tankyard::arena::window
