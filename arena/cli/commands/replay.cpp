#include <fmt/format.h>

#include "cli/arguments/command.hpp"
#include "cli/arguments/output_files.hpp"
#include "cli/arguments/rule_flags.hpp"
#include "cli/terminal/battle_report.hpp"
#include "cli/terminal/watch.hpp"
#include "core/csv/replay_csv.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "web/battle_viewer.hpp"

namespace tankyard::arena {
namespace {

class ReplayCommand : public Command {
public:
    Help help() const override {
        return {"replay",
                "Watch, check or export a recorded battle",
                {"tankyard replay duel.replay", "tankyard replay duel.replay --verify",
                 "tankyard replay duel.replay --html duel.html",
                 "tankyard replay duel.replay --per turn > turns.csv",
                 "tankyard replay duel.replay --round 2 --turn 150 --png shot.png"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("FILE", "A replay made by `tankyard battle --record`", file_);
        arguments.flag("--verify", "Play it without a window, check every hash and print the results",
                       verify_);
        arguments.flag("--json", "The same, with the results as JSON", json_);
        arguments.option(
            "--per", "UNIT", "Print CSV, with a row for each tank and round, tank and turn, or event",
            [this](const std::string& text) {
                constexpr std::array writers{write_round_rows, write_turn_rows, write_event_rows};
                write_rows_ = writers.at(parse_choice(text, {"round", "turn", "event"}, "--per"));
            });
        arguments.option(
            "--round", "N", "Open paused at this round (default 1)",
            [this](const std::string& text) { start().round = parse_int(text, 1, max_rounds, "--round"); });
        arguments.option("--turn", "N", "Open paused at this turn (default 0)",
                         [this](const std::string& text) {
                             start().turn = parse_int(text, 0, rules::turn_limit, "--turn");
                         });
        arguments.option("--png", "FILE", "Draw that turn as a picture instead; needs no display",
                         Arguments::store(picture_));
        arguments.option("--html", "FILE", "Write one file that plays it in a browser instead",
                         Arguments::store(page_));
    }

    int run() override {
        const bool reports = verify_ || json_;
        if (write_rows_ && (reports || start_ || picture_ || page_))
            throw InputError("--per prints the whole battle as CSV; give no other flag with it");
        if (reports && start_ && !picture_) {
            throw InputError("--round and --turn choose a turn to show; leave them out, or add --png FILE");
        }
        if (page_ && start_ && !picture_)
            throw InputError(
                "the page holds the whole battle; to open it at a turn, end its address in "
                "#round=2&turn=150");
        if (page_) require_output_file(*page_, Output::report);
        if (picture_) require_output_file(*picture_, Output::picture);
        std::string bytes = read_file(file_, max_replay_file_bytes);
        try {
            const auto recording = std::make_shared<ReplayFile>(std::move(bytes));
            if (write_rows_) return print_rows(recording);
            if (picture_) export_picture(recording, start(), *picture_);
            if (page_) write_page(recording);
            if (reports) report(played_through(recording));
            if (!reports && !picture_ && !page_) watch_replay(recording, start_);
        } catch (const InputError& error) {
            throw InputError(in_quotes(file_) + ": " + error.what());
        }
        return 0;
    }

private:
    Moment& start() { return start_ ? *start_ : start_.emplace(Moment{1, 0}); }

    int print_rows(const std::shared_ptr<const Recording>& recording) const {
        const Playback end = write_rows_(recording, print);
        if (!end.battle_ended()) log_warning(describe_cut(end));
        return 0;
    }

    void write_page(const std::shared_ptr<const Recording>& recording) const {
        BattleViewer viewer;
        const Playback end = viewer.follow(recording);
        write_file(*page_, viewer_page(viewer));
        if (!end.battle_ended()) log_warning(describe_cut(end));
    }

    void report(const Playback& end) const {
        const BattleResult result = end.result();
        if (result.rounds == 0) throw InputError(describe_cut(end) + ", so it holds no results");
        print_battle(result, json_);
        const std::string rounds = counted(static_cast<size_t>(result.rounds), "round");
        if (!end.battle_ended()) {
            log_warning(fmt::format("{}; these are the results of the first {}", describe_cut(end), rounds));
        } else if (verify_) {
            log_info(fmt::format("verified: the recorded orders give every recorded hash, over {}", rounds));
        }
    }

    std::string file_;
    bool verify_ = false;
    bool json_ = false;
    decltype(&write_round_rows) write_rows_ = nullptr;
    std::optional<Moment> start_;
    std::optional<std::filesystem::path> picture_;
    std::optional<std::filesystem::path> page_;
};

const Registered<ReplayCommand> replay_command;

}  // namespace
}  // namespace tankyard::arena
