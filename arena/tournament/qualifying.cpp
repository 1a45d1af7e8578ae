#include "tournament/qualifying.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "system/log.hpp"
#include "tournament/publish/public_names.hpp"
#include "tournament/rerun/stored_bots.hpp"
#include "tournament/store/stored.hpp"

namespace tankyard::arena {
namespace {

void select_qualifying_run(Database& database) {
    const int latest = database.run().number;
    const std::vector<Run> runs = database.runs();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        database.select_run(run->number);
        if (!database.plan().pairings.seeded) return;
    }
    database.select_run(latest);
}

}  // namespace

Admitted qualified_entrants(const std::filesystem::path& path, std::optional<size_t> top,
                            const PlayOptions& options) {
    Database database(path, Database::Access::read);
    database.check_pages();
    select_qualifying_run(database);
    Scoreboard scoreboard(database.plan());
    load_scoreboard(scoreboard, database);
    const Standings standings = scoreboard.standings();
    const std::vector<Standing>& rows = standings.rows;
    const std::string table =
        fmt::format("run {} in {}", database.run().number, database.connection().name());
    if (!scoreboard.is_complete()) {
        throw InputError(
            fmt::format("{} has only {} of its {} battles, so it cannot say who qualifies; finish it first",
                        table, standings.battles, standings.scheduled));
    }
    const size_t count = top.value_or(rows.size());
    if (count > rows.size()) {
        throw InputError(
            fmt::format("--top {} is too many: {} has {}", count, table, counted(rows.size(), "entrant")));
    }
    if (count < rows.size() && rows[count].rank == rows[count - 1].rank) {
        log_warning(
            fmt::format("{} and {} share rank {}, and only the first qualifies; raise --top to take both",
                        in_quotes(rows[count - 1].name), in_quotes(rows[count].name), rows[count].rank));
    }
    log_info(fmt::format("The best {} of {} qualify", count, table));
    StoredBots bots(database, options);
    Admitted admitted;
    const std::vector<Plan> runs = plans_of_runs(database);
    const Plan& league = runs.at(static_cast<size_t>(database.run().number - 1));
    const PublicNames names(runs, false);
    for (size_t place = 0; place < count; ++place) {
        StoredEntrant qualifier = scoreboard.plan().entrants[rows[place].entrant];
        qualifier.submission.alias = names.alias_of(league.entrants[rows[place].entrant]);
        admitted.entrants.push_back(bots.entrant(qualifier));
    }
    return admitted;
}

}  // namespace tankyard::arena
