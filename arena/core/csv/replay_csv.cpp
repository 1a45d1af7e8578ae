#include "core/csv/replay_csv.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <utility>

#include "core/protocol/bot_output.hpp"
#include "core/scene/tank_debug.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

constexpr size_t max_value_columns = 1000;
constexpr size_t max_turn_log_bytes = size_t{1} << 20U;

/// What each tank's bot has shown, logged and done wrong, as a row needs it.
class BotReports : public BattleObserver {
public:
    struct Report {
        /// By column.
        std::map<size_t, std::string> values;
        /// In this turn.
        std::string log;
        /// In this round.
        std::string fault;
    };

    /// The header must name every value, so a replay that may hold some is played once beforehand.
    explicit BotReports(const Playback& start) : by_seat(start.header().setup.seats.size()) {
        if (!start.header().has_debug_output) return;
        for (Playback ahead = start; ahead.advance(*this);) {
        }
        by_seat.assign(by_seat.size(), {});
    }

    /// A value keeps its own name unless one of `fixed` has it.
    void write_header(CsvWriter& csv, const std::vector<std::string>& fixed) const {
        std::set<std::string> taken(fixed.begin(), fixed.end());
        for (const std::string& name : fixed) csv.heading(name);
        std::vector<std::string> names(columns_.size());
        for (const auto& [name, column] : columns_) names[column] = name;
        for (std::string& name : names) {
            while (name.empty() || !taken.insert(name).second) name.insert(0, "show_");
            csv.heading(name);
        }
        csv.end_row();
    }

    void write_values(CsvWriter& csv, size_t seat) const {
        for (size_t column = 0; column < columns_.size(); ++column) {
            const auto found = by_seat[seat].values.find(column);
            if (found == by_seat[seat].values.end()) {
                csv.cells(std::optional<int>());
                continue;
            }
            const std::string& text = found->second;
            int64_t whole = 0;
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
            if (error == std::errc{} && end == text.data() + text.size()) {
                csv.cells(whole);
            } else if (const auto number = number_shown(text)) {
                csv.cells(*number);
            } else {
                csv.cells(text);
            }
        }
    }

    std::vector<Report> by_seat;

private:
    void on_round_start(const Battle& battle) override {
        on_step(battle);
        for (Report& report : by_seat) report.fault.clear();
    }

    void on_step(const Battle& /*battle*/) override {
        for (Report& report : by_seat) report.log.clear();
    }

    void on_fault(const Battle& /*battle*/, size_t seat, const Fault* fault) override {
        by_seat[seat].fault = fault ? name_of(fault->cause) : "sat_out";
    }

    void on_output(const Battle& /*battle*/, size_t seat, detail::Records records) override {
        Report& report = by_seat[seat];
        for (const TankyardRecord& record : records) {
            if (record.kind == TANKYARD_OUTPUT_LOG && report.log.size() < max_turn_log_bytes) {
                for (const std::string& line : lines_logged(record))
                    report.log.append(report.log.empty() ? "" : " | ").append(line);
            } else if (record.kind == TANKYARD_OUTPUT_VALUE) {
                const auto& value = detail::record_as<TankyardNamedText>(record);
                const std::string name = shortened(detail::text_of(record, value.name), 200);
                if (columns_.size() < max_value_columns) columns_.try_emplace(name, columns_.size());
                if (columns_.contains(name))
                    report.values[columns_[name]] = detail::text_of(record, value.text);
            }
        }
    }

    std::map<std::string, size_t> columns_;
};

std::optional<std::string_view> unless_empty(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

Playback write_round_rows(const std::shared_ptr<const Recording>& recording, const CsvSink& sink) {
    Playback playback(recording);
    BotReports reports(playback);
    std::vector<std::string> header = split("round,tank,seat,side,place,turns,alive,energy,fault,score", ',');
    for (const ScorePart& part : score_parts) header.emplace_back(part.key);
    for (const StatField& field : stat_fields) header.emplace_back(field.key);
    header.emplace_back("hit_rate");
    CsvWriter csv(sink, "");
    reports.write_header(csv, header);
    const Lineup& lineup = playback.header().lineup;
    while (playback.advance(reports)) {
        const Round& round = playback.battle().round();
        for (size_t seat = 0; playback.round_ended() && seat < round.tanks().size(); ++seat) {
            const Tank& tank = round.tanks()[seat];
            const Stats stats = round.stats(seat);
            csv.cells(playback.moment().round, lineup.tank_names[seat], seat, lineup.side_names[tank.side],
                      round.place(tank.side), round.turn(), tank.alive, tank.energy,
                      unless_empty(reports.by_seat[seat].fault), tank.score.total());
            for (const ScorePart& part : score_parts) csv.cells(tank.score.*part.points);
            for (const StatField& field : stat_fields) csv.cells(stats.*field.value);
            csv.cells(stats.shots > 0 ? std::optional(stats.hit_rate()) : std::nullopt);
            reports.write_values(csv, seat);
            csv.end_row();
        }
    }
    csv.flush();
    return playback;
}

Playback write_turn_rows(const std::shared_ptr<const Recording>& recording, const CsvSink& sink) {
    Playback playback(recording);
    BotReports reports(playback);
    const bool with_log = playback.header().has_debug_output;
    std::vector<std::string> header = split(
        "round,turn,tank,x,y,heading,speed,energy,gun_heading,radar_heading,gun_heat,score,alive,seat", ',');
    if (with_log) header.emplace_back("log");
    CsvWriter csv(sink, "");
    reports.write_header(csv, header);
    while (playback.advance(reports)) {
        const Round& round = playback.battle().round();
        for (size_t seat = 0; seat < round.tanks().size(); ++seat) {
            const Tank& tank = round.tanks()[seat];
            const Motion& motion = tank.motion;
            csv.cells(playback.moment().round, round.turn(), playback.header().lineup.tank_names[seat],
                      motion.position.x, motion.position.y, motion.heading.degrees(), motion.speed,
                      tank.energy, tank.gun_heading.degrees(), tank.radar_heading.degrees(), tank.gun_heat,
                      tank.score.total(), tank.alive, seat);
            if (with_log) csv.cells(unless_empty(reports.by_seat[seat].log));
            reports.write_values(csv, seat);
            csv.end_row();
        }
    }
    csv.flush();
    return playback;
}

}  // namespace tankyard::arena
