#include "cli/flags/report_flags.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

class RankingsCommand : public Command {
public:
    Help help() const override {
        return {"rankings",
                "Show the standings in a results database, even while it fills",
                {"tankyard rankings ladder.db", "tankyard rankings ladder.db --html report.html",
                 "tankyard rankings ladder.db --per battle > battles.csv"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("DB", "A file from `tournament --db` or `merge`", path_);
        report_.declare(arguments);
    }

    int run() override {
        report_.check(path_);
        const Database database(path_, Database::Access::read);
        database.check_pages();
        Scoreboard scoreboard(database.plan());
        load_scoreboard(scoreboard, database);
        database.connection().allow_checkpoints();
        report_.give(Report(scoreboard), &database);
        return 0;
    }

private:
    std::string path_;
    ReportFlags report_;
};

const Registered<RankingsCommand> rankings_command;

}  // namespace
}  // namespace tankyard::arena
