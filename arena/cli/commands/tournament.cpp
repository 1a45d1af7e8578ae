#include "tournament/tournament.hpp"

#include <fmt/format.h>

#include <csignal>

#include "cli/arguments/play_flags.hpp"
#include "cli/arguments/rule_flags.hpp"
#include "cli/flags/class_flags.hpp"
#include "cli/flags/report_flags.hpp"
#include "cli/flags/shard_flag.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "cli/terminal/watch.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/challenger.hpp"
#include "tournament/qualifying.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

// A newcomer's first command should give its table in seconds.
constexpr int demonstration_rounds = 3;
constexpr int demonstration_battles = 2;

const Format* parse_format(const std::string& text) {
    const std::vector<std::string_view> names = format_names();
    return all_formats().at(parse_choice(text, {names.begin(), names.end()}, "--format"));
}

std::string parse_title(const std::string& text) {
    if (text.size() > max_title_bytes)
        throw InputError(fmt::format("--title has {} bytes; the limit is {}", text.size(), max_title_bytes));
    return std::string(trimmed(text));
}

class TournamentCommand : public Command {
public:
    Help help() const override {
        return {"tournament",
                "Play many battles and rank the bots",
                {"tankyard tournament my_bot.cpp walls spin_bot --battles 20",
                 "tankyard tournament entries/ --db ladder.db --html report.html",
                 "tankyard tournament entries/ --format knockout --show",
                 "tankyard tournament --format knockout --qualify ladder.db --top 8"}};
    }

    void declare(Arguments& arguments) override {
        using Text = const std::string&;
        arguments.positionals(
            "BOT|DIR", "Bots, teams (A+B) and folders or zips of entries (default: the samples)", entries_);
        arguments.option(
            "--format", "NAME",
            "round-robin (the default), gauntlet (the first bot meets the rest), swiss, knockout or melee",
            [this](Text text) { format_ = parse_format(text); });
        arguments.option(
            "--battles", "N", "Battles for each pairing (default 4; 2 if no bot or format is named)",
            [this](Text text) { battles_ = parse_int(text, 1, max_battles_per_pairing, "--battles"); });
        arguments.option("--stages", "N", "Stages of a Swiss (default: to suit the number of bots)",
                         [this](Text text) { stages_ = parse_int(text, 1, max_swiss_stages, "--stages"); });
        arguments.option("--melee-size", "N", "Bots in one melee (default 10)", [this](Text text) {
            melee_size_ = parse_int(text, min_melee_size, max_melee_size, "--melee-size");
        });
        arguments.flag("--seeded",
                       "Seed a knockout in the order given, best first, with a match for third place",
                       setup_.pairings.seeded);
        arguments.option("--qualify", "DB", "Seed a knockout with the bots of this database's table",
                         Arguments::store(qualify_));
        arguments.option("--top", "N", "How many of them qualify (default: all)",
                         [this](Text text) { top_ = parse_unsigned(text, 2, max_entrants, "--top"); });
        arguments.flag("--third-place", "Give an unseeded knockout a match for third place",
                       setup_.pairings.third_place);
        arguments.option("--title", "TEXT", "The event's name, for reports and the window",
                         [this](Text text) { setup_.title = parse_title(text); });
        arguments.option("--db", "FILE", "Keep every battle here, and play only those that it lacks",
                         Arguments::store(setup_.database));
        arguments.option("--shard", "I/N", "Play the Ith of N parts, for `merge` to join; needs --seed",
                         [this](Text text) { shard_ = parse_shard(text); });
        arguments.flag("--watch", "Show it in the window", watch_);
        arguments.flag("--show", "Present it to an audience: in order, with no result before its battle",
                       show_);
        class_.declare(arguments);
        report_.declare(arguments);
        rules_.declare(arguments, "35; 3 if no bot or format is named");
        declare_play_flags(arguments, setup_.play);
        declare_parallel_flags(arguments, setup_.play);
    }

    int run() override {
        // A limit on file size is then an error like a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        if (show_ && shard_) throw InputError("--show needs the whole tournament; leave out --shard");
        watch_ = watch_ || show_;
        if (watch_) require_window();
        choose_pairings();
        choose_shard();
        report_.check(setup_.database);
        class_.check(setup_.database);
        const std::optional<Plan> stored = stored_plan(setup_.database);
        if (entries_.empty() && qualify_.empty() && !rules_.has_file() && !setup_.play.robots.empty())
            entries_ = {setup_.play.robots};
        const RulesAndBots chosen = rules_.resolve(default_rules(stored), entries_, setup_.play.robots);
        setup_.rules = chosen.rules;

        const Interrupt interrupt;
        setup_.admitted = admit(chosen.bots, interrupt.token());
        setup_.seed = rules_.seed(stored ? std::optional(stored->conditions.seed) : std::nullopt);
        if (stored) log_old_revision(*stored);
        const auto tournament = watch_
                                    ? watch_tournament(setup_, show_, is_demonstration(), interrupt.token())
                                    : play(interrupt.token());
        conclude(*tournament, interrupt.token().stop_requested());
        return 0;
    }

private:
    bool is_demonstration() const { return entries_.empty() && !format_ && qualify_.empty(); }

    void choose_pairings() {
        Pairings& pairings = setup_.pairings;
        const bool melee_preset = rules_.preset() && rules_.preset()->is_melee;
        if (top_ && qualify_.empty()) throw InputError("--top needs --qualify DB");
        if (!qualify_.empty() && !entries_.empty())
            throw InputError("--qualify takes its bots from the database; leave out " +
                             in_quotes(entries_.front()));
        pairings.seeded = pairings.seeded || !qualify_.empty();
        pairings.third_place = pairings.third_place || pairings.seeded;
        const Format& usual = melee_preset ? melee_format() : round_robin_format();
        pairings.format = format_.value_or(pairings.third_place ? &knockout_format() : &usual);
        if (pairings.third_place && !pairings.format->eliminates)
            throw InputError("--seeded, --qualify and --third-place need --format knockout");
        if (stages_ && !pairings.format->has_stage_count) throw InputError("--stages needs --format swiss");
        if (melee_size_ && !pairings.format->has_melees)
            throw InputError("--melee-size needs --format melee");
        pairings.battles = battles_.value_or(is_demonstration() ? demonstration_battles : pairings.battles);
        pairings.stages = stages_.value_or(pairings.stages);
        pairings.melee_size = melee_size_.value_or(pairings.melee_size);
    }

    Admitted admit(const std::vector<std::string>& bots, const std::stop_token& stop) const {
        if (!qualify_.empty() && class_.has_roster())
            throw InputError("those who --qualify keep their names; leave out --roster");
        if (!qualify_.empty()) return qualified_entrants(qualify_, top_, setup_.play);
        Admitted admitted = class_.admit(bots, setup_.database, setup_.play, stop);
        if (setup_.pairings.format->has_challenger) require_challenger(admitted, bots, setup_.play, stop);
        return admitted;
    }

    void log_old_revision(const Plan& stored) const {
        const int revision = setup_.rules.revision;
        if (revision == stored.conditions.rules.revision && revision != BattleRules().revision)
            log_info(
                fmt::format("Revision {} of the rules, as stored; --revision chooses another", revision));
    }

    BattleRules default_rules(const std::optional<Plan>& stored) const {
        const Preset& usual = preset_named(setup_.pairings.format->has_melees ? "melee" : "duel");
        BattleRules rules;
        rules.field = usual.field;
        rules.rounds = is_demonstration() ? demonstration_rounds : usual.rounds;
        // A ladder under way stays on its revision, or all its battles would be played again.
        if (stored) rules.revision = stored->conditions.rules.revision;
        return rules;
    }

    void choose_shard() {
        if (!shard_) return;
        require_shardable(*setup_.pairings.format);
        if (!rules_.has_seed()) throw InputError("--shard needs --seed, the same for every shard");
        if (setup_.database.empty()) log_warning("without --db, this shard leaves nothing to merge");
        setup_.shard = *shard_;
    }

    std::shared_ptr<Tournament> play(const std::stop_token& stop) const {
        auto tournament = std::make_shared<Tournament>(setup_);
        const ProgressBar bar([running = tournament.get()] { return running->progress(); });
        tournament->run(stop);
        return tournament;
    }

    void conclude(const Tournament& tournament, bool interrupted) const {
        const auto [done, total, played] = tournament.progress();
        const bool stores = !tournament.setup().database.empty();
        if (done < total) {
            log_info(fmt::format(
                "Stopped after {} of {} battles; {}", done, total,
                stores ? "the same command resumes" : "with --db FILE, a tournament can be resumed"));
        } else if (stores) {
            log_info(fmt::format("Played {}; {} came from {}", counted(played, "battle"), done - played,
                                 in_quotes(tournament.setup().database.string())));
        }
        if (done < total && interrupted) {
            // A script must not take part of a tournament for the whole, but a reader would lose it all.
            if (!stores && report_.wants_table()) print(report_text(Report(tournament.scoreboard())));
            throw Stopped();
        }
        std::optional<Database> database;
        if (report_.needs_database()) database.emplace(setup_.database, Database::Access::read);
        report_.give(Report(tournament.scoreboard()), database ? &*database : nullptr);
    }

    std::vector<std::string> entries_;
    std::optional<const Format*> format_;
    std::optional<int> battles_;
    std::optional<int> stages_;
    std::optional<int> melee_size_;
    std::optional<Shard> shard_;
    std::filesystem::path qualify_;
    std::optional<size_t> top_;
    bool watch_ = false;
    bool show_ = false;
    ClassFlags class_;
    RuleFlags rules_;
    ReportFlags report_;
    TournamentSetup setup_;
};

const Registered<TournamentCommand> tournament_command;

}  // namespace
}  // namespace tankyard::arena
